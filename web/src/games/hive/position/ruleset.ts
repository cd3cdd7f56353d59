import { optionsOf, rulesetOf } from '../../common/options/ruleset';
import type { Kind } from './pieces';

export const EXPANSIONS: readonly Kind[] = ['M', 'L', 'P'];

const isExpansions = (option: string) => /^[mlp]+$/.test(option);

export function expansionsOf(ruleset: string): Kind[] {
  const letters = optionsOf(ruleset).filter(isExpansions).join('').toUpperCase();
  return EXPANSIONS.filter((kind) => letters.includes(kind));
}

export function withExpansion(ruleset: string, kind: Kind, wanted: boolean): string {
  const letters = EXPANSIONS.filter((other) => (other === kind ? wanted : expansionsOf(ruleset).includes(other)));
  const others = optionsOf(ruleset).filter((option) => !isExpansions(option));
  return rulesetOf('hive', [letters.join('').toLowerCase(), ...others].filter(Boolean));
}
