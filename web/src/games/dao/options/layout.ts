import { optionsOf, rulesetOf } from '../../common/options/ruleset';

/** The zones of `dao:balanced`, as a ruleset's id spells them. */
const BALANCED = ['country=c4-k10', 'capital=d5-j9'];

/** The same rules with these zones. A zone that is not named goes back to the default. */
export const withZones = (ruleset: string, zones: readonly string[]) =>
  rulesetOf('dao', [...optionsOf(ruleset).filter((option) => !option.includes('=')), ...zones]);

export const isBalanced = (ruleset: string) => BALANCED.every((zone) => optionsOf(ruleset).includes(zone));

export const withBalanced = (ruleset: string, wanted: boolean) => withZones(ruleset, wanted ? BALANCED : []);
