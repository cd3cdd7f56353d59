import type { Loaded } from '../api/useLoaded';
import { ErrorNotice } from '../ui/ErrorNotice';
import { NotFound } from '../ui/Fallbacks';
import { Loading } from '../ui/Loading';

/** A page whose lesson or puzzle has not come: it is on its way, has failed, or does not exist. */
export function Unloaded({ loaded: { data, error, reload } }: { loaded: Loaded<unknown> }) {
  if (data === null) return <NotFound />;
  return <div class="page narrow">{error ? <ErrorNotice error={error} onRetry={reload} /> : <Loading />}</div>;
}
