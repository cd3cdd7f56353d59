import { useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { AccountButton } from '../accounts/AccountButton';
import { language, useLanguage, useText } from '../i18n/language';
import { AwaitingGames } from '../mygames/AwaitingGames';
import { useAddress } from '../routing/navigation';
import { store } from '../store';
import { Dialog } from '../ui/Dialog';
import { Icon } from '../ui/Icon';
import { IconButton } from '../ui/IconButton';
import { siteLinks } from '../ui/siteLinks';
import { toggleTheme } from '../ui/theme';
import { uiWords } from '../ui/words';
import logo from './icon.svg';
import { UpdateOffer } from './UpdateOffer';
import { shellWords } from './words';

const section = (path: string) => path.split('/')[1];

function SiteLinks({ onFollow }: { onFollow?: () => void }) {
  const { path } = useAddress();
  const shown = useLanguage();
  return (
    <>
      {siteLinks.map(({ href, icon, label }) => (
        <Link
          key={href}
          href={href}
          aria-current={section(href) === section(path) ? 'page' : undefined}
          onClick={onFollow}
        >
          <Icon name={icon} />
          {label[shown]}
        </Link>
      ))}
    </>
  );
}

/** Names the other language in that language, for someone who cannot read this one. */
function LanguageSwitch() {
  const other = useLanguage() === 'en' ? 'ru' : 'en';
  const [short, full] = other === 'ru' ? ['Рус', 'Русский'] : ['Eng', 'English'];
  return (
    <button
      type="button"
      class="button quiet icon-only small"
      lang={other}
      aria-label={`${short} (${full})`}
      title={full}
      onClick={() => language.set(other)}
    >
      {short}
    </button>
  );
}

export function Header() {
  const text = useText(shellWords);
  const [menuOpen, setMenuOpen] = useState(false);
  const closeMenu = () => setMenuOpen(false);
  return (
    <header class="site-header">
      <Link class="site-name" href="/">
        <img src={logo} alt="" width="28" height="28" />
        {useText(uiWords).product}
      </Link>
      <nav class="site-links" aria-label={text.menu}>
        <SiteLinks />
      </nav>
      <div class="site-tools">
        {store.can.hostFriends && <AwaitingGames />}
        <UpdateOffer />
        <LanguageSwitch />
        <button
          type="button"
          class="button quiet icon-only theme-switch"
          aria-label={text.switchTheme}
          title={text.switchTheme}
          onClick={toggleTheme}
        >
          <Icon name="moon" />
          <Icon name="sun" />
        </button>
        <Link
          class="button quiet icon-only site-settings"
          href="/settings"
          aria-label={text.settings}
          title={text.settings}
        >
          <Icon name="settings" />
        </Link>
        {store.can.accounts && <AccountButton />}
        <span class="site-menu-button">
          <IconButton icon="menu" label={text.menu} onClick={() => setMenuOpen(true)} />
        </span>
      </div>
      {menuOpen && (
        <Dialog title={text.menu} onClose={closeMenu}>
          <nav class="site-menu" aria-label={text.menu}>
            <SiteLinks onFollow={closeMenu} />
            <Link href="/settings" onClick={closeMenu}>
              <Icon name="settings" />
              {text.settings}
            </Link>
          </nav>
        </Dialog>
      )}
    </header>
  );
}
