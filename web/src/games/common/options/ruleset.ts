/** The options in a ruleset id: `dao:held-throw,single-jump` has two. */
export function optionsOf(ruleset: string): string[] {
  return ruleset.split(':')[1]?.split(',').filter(Boolean) ?? [];
}

export function rulesetOf(game: string, options: readonly string[]): string {
  return options.length === 0 ? game : `${game}:${options.join(',')}`;
}

export function withOption(ruleset: string, option: string, wanted: boolean): string {
  const others = optionsOf(ruleset).filter((other) => other !== option);
  return rulesetOf(ruleset.split(':')[0] ?? ruleset, wanted ? [...others, option] : others);
}
