import { useEffect, useErrorBoundary, useRef } from 'preact/hooks';
import { Route, Switch } from 'wouter-preact';
import { useText } from '../i18n/language';
import { useAddress } from '../routing/navigation';
import { Router } from '../routing/Router';
import { usePlayerChanges } from '../store/players/players';
import { Announcer } from '../ui/announcer';
import { Broken, NotFound } from '../ui/Fallbacks';
import { Footer } from './Footer';
import { Header } from './Header';
import { routes } from './routes';
import { shellWords } from './words';
import './shell.css';

function Pages({ onChange }: { onChange: () => void }) {
  const [failure, recover] = useErrorBoundary((error) => reportError(error)) as [unknown, () => void];
  const { path } = useAddress();
  const shown = useRef(path);
  useEffect(() => {
    if (path === shown.current) return;
    shown.current = path;
    recover();
    onChange();
  }, [path]);
  if (failure) return <Broken />;
  return (
    <Switch>
      {Object.entries(routes).map(([pattern, Page]) => (
        <Route key={pattern} path={pattern}>
          <Page />
        </Route>
      ))}
      <Route>
        <NotFound />
      </Route>
    </Switch>
  );
}

export function App() {
  const main = useRef<HTMLElement>(null);
  const focusMain = () => main.current?.focus({ preventScroll: true });
  return (
    <Router>
      <button type="button" class="skip-link button primary" onClick={focusMain}>
        {useText(shellWords).skip}
      </button>
      <Header />
      <main ref={main} tabIndex={-1}>
        <Pages key={usePlayerChanges()} onChange={focusMain} />
      </main>
      {useAddress().path === '/' && <Footer />}
      <Announcer />
    </Router>
  );
}
