import { outbox } from './outbox';

/** Finishes saving the analyses of closed tabs, whichever page is opened next. Most visits have none, and load no code. */
export function resumeSavingAnalyses(): void {
  if (outbox.names().length > 0) void import('./pending').then(({ resumeAbandoned }) => resumeAbandoned());
}
