import { optionsOf, rulesetOf } from '../../common/options/ruleset';

/** The zones of `dao:balanced`, as a ruleset's id spells them. */
const BALANCED = ['country=c4-k10', 'capital=d5-j9'];

export const withoutZones = (ruleset: string) => optionsOf(ruleset).filter((option) => !option.includes('='));

export const isBalanced = (ruleset: string) => BALANCED.every((zone) => optionsOf(ruleset).includes(zone));

export const withBalanced = (ruleset: string, wanted: boolean) =>
  rulesetOf('dao', [...withoutZones(ruleset), ...(wanted ? BALANCED : [])]);
