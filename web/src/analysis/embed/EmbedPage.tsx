import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { isPassing } from '../../api/http';
import { useLoaded } from '../../api/useLoaded';
import { language, useText } from '../../i18n/language';
import type { Address } from '../../routing/address';
import { currentAddress, hrefOf, useAddress } from '../../routing/navigation';
import { unpackLink } from '../../sharing/linkCodec';
import { store } from '../../store';
import { Announcer } from '../../ui/announcer';
import { ErrorNotice } from '../../ui/ErrorNotice';
import { Loading } from '../../ui/Loading';
import { theme } from '../../ui/theme';
import { openStudy } from '../records';
import { fromStudy } from '../tree/document';
import { analysisWords } from '../words';
import { EmbeddedBoard } from './EmbeddedBoard';
import { embedWords } from './words';
import './embed.css';

const EMBEDDED = /^\/embed\/([\w-]+)$/;

function WayOut({ to }: { to: string }) {
  return (
    <a class="small" href={hrefOf(to)} target="_blank" rel="noreferrer">
      {useText(embedWords).open}
    </a>
  );
}

const Message = ({ children }: { children: ComponentChildren }) => <div class="page narrow">{children}</div>;

function Embedded({ source, address: { url, query, fragment } }: { source: string; address: Address }) {
  const text = useText(analysisWords);
  const isLink = source === 'link';
  const { data, error, reload } = useLoaded(url + fragment, async () =>
    fromStudy(await openStudy(isLink ? unpackLink(fragment) : (await store.analyses.read(source)).pgn)),
  );
  if (data) {
    const wayOut = <WayOut to={isLink ? `/analysis/link#${fragment}` : `/analysis/${source}`} />;
    return <EmbeddedBoard key={url + fragment} study={data} query={query} wayOut={wayOut} />;
  }
  if (!error) return <Loading />;
  return (
    <Message>
      {error.code === 'not-found' ? (
        <p class="notice">{text.noSuchAnalysis}</p>
      ) : (
        <ErrorNotice error={error} onRetry={isPassing(error) ? reload : undefined} />
      )}
    </Message>
  );
}

/** All that a frame ever shows: a read-only board at an address under `/embed/`, and a refusal at any other. */
export function EmbedPage() {
  const address = useAddress();
  const text = useText(embedWords);
  const { lang, theme: shade } = address.query;
  useLayoutEffect(() => {
    if (lang === 'en' || lang === 'ru') language.assume(lang);
    if (shade === 'light' || shade === 'dark') theme.assume(shade);
  }, [lang, shade]);
  const source = EMBEDDED.exec(address.path)?.[1];
  return (
    <main>
      {source ? (
        <Embedded source={source} address={address} />
      ) : (
        <Message>
          <p class="notice">{text.noFrames}</p>
          <WayOut to={currentAddress()} />
        </Message>
      )}
      <Announcer />
    </main>
  );
}
