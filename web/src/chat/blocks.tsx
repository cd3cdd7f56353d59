import { request } from '../api/http';
import { useLoaded } from '../api/useLoaded';
import { useTask } from '../api/useTask';
import { useText } from '../i18n/language';
import { signedIn } from '../store/players/account';
import { ErrorNotice } from '../ui/ErrorNotice';
import { PlayerName } from '../ui/PlayerName';
import type { BlockList } from '../wire';
import { BlockSwitch } from './BlockSwitch';
import { chatWords } from './words';

function useBlocks() {
  const task = useTask();
  const { data, reload } = useLoaded(signedIn()?.name ?? '', () => request<BlockList>('GET', '/api/blocks'));
  return {
    blocks: data?.blocks,
    error: task.error,
    block: (name: string) => task.run(() => request('POST', '/api/blocks', { body: { name } }).then(reload)),
    lift: (id: string) => task.run(() => request('DELETE', `/api/blocks/${id}`).then(reload)),
  };
}

/** Blocks or unblocks the account of this name. */
export function BlockButton({ name }: { name: string }) {
  const { blocks, error, block, lift } = useBlocks();
  if (!blocks) return null;
  const found = blocks.find((each) => each.account && each.name === name);
  return (
    <>
      <BlockSwitch blocked={Boolean(found)} onChange={() => (found ? lift(found.id) : block(name))} />
      <ErrorNotice error={error} />
    </>
  );
}

/** The card of the settings that lists blocked players, when there are any. */
export function BlockedPlayers() {
  const text = useText(chatWords);
  const { blocks, error, lift } = useBlocks();
  if (!blocks?.length) return null;
  return (
    <section class="card stack">
      <h2>{text.blockList}</h2>
      {blocks.map(({ id, name, account }) => (
        <div key={id} class="row spread">
          <PlayerName name={name} account={account} />
          <BlockSwitch blocked onChange={() => lift(id)} />
        </div>
      ))}
      <ErrorNotice error={error} />
    </section>
  );
}
