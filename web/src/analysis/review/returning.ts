// The mistake that Back returns to. It rides in the tab's history, as the number of turns up to it.
import { currentAddress, rewriteAddress } from '../../routing/navigation';

export function rememberMistake(turns: number): void {
  rewriteAddress(currentAddress(), { ...(history.state as object | null), mistake: turns });
}

export function rememberedMistake(): { mistake: number } | null {
  const mistake = (history.state as { mistake?: unknown } | null)?.mistake;
  return typeof mistake === 'number' ? { mistake } : null;
}
