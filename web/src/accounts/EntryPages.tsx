import type { ComponentChildren } from 'preact';
import { Link } from 'wouter-preact';
import { request } from '../api/http';
import { useLoaded } from '../api/useLoaded';
import { useText } from '../i18n/language';
import { navigate } from '../routing/navigation';
import { store } from '../store';
import { signedIn } from '../store/players/account';
import { MessagePage, NotFound } from '../ui/Fallbacks';
import { useTitle } from '../ui/useTitle';
import type { RegistrationStatus } from '../wire';
import { Form, PasswordField, TextField } from './Form';
import { useOnward } from './onward';
import { recover, signIn, signUp } from './session';
import { entryWords, formWords } from './words';

const REPLACE = { replace: true };

function Card({ title, children }: { title: string; children: ComponentChildren }) {
  useTitle(title);
  return (
    <div class="page entry-page">
      <h1>{title}</h1>
      <section class="card stack">{children}</section>
    </div>
  );
}

/** A page for guests alone. */
function EntryPage({ title, children }: { title: string; children: ComponentChildren }) {
  const text = useText(entryWords);
  const { next } = useOnward();
  const account = signedIn();
  if (!store.can.accounts) return <NotFound />;
  if (!account) return <Card title={title}>{children}</Card>;
  return (
    <MessagePage title={text.signedInAs(account.name)}>
      <p class="row">
        <Link class="button primary" href={next}>
          {text.goOn}
        </Link>
        <Link class="button" href="/account">
          {text.account}
        </Link>
      </p>
    </MessagePage>
  );
}

export function SignInPage() {
  const text = useText(entryWords);
  const labels = useText(formWords);
  const { next, via } = useOnward();
  return (
    <EntryPage title={text.signInTitle}>
      <Form
        verb={text.signIn}
        onSubmit={(field) => signIn(field('username'), field('current-password')).then(() => navigate(next, REPLACE))}
      >
        <TextField name="username" label={labels.name} />
        <PasswordField name="current-password" label={labels.password} />
      </Form>
      <p class="muted small">{text.keepsThings}</p>
      <p class="row spread">
        <Link href={via('/sign-up')}>{text.signUp}</Link>
        <Link href={via('/recover')}>{text.forgot}</Link>
      </p>
    </EntryPage>
  );
}

export function SignUpPage() {
  const text = useText(entryWords);
  const labels = useText(formWords);
  const { via } = useOnward();
  const { data } = useLoaded(store.can.accounts ? 'registration' : null, () =>
    request<RegistrationStatus>('GET', '/internal/registration'),
  );
  return (
    <EntryPage title={text.signUpTitle}>
      {data?.open === false ? (
        <p class="notice">{text.closed}</p>
      ) : (
        <>
          <p class="muted">{text.why}</p>
          <Form
            verb={text.signUp}
            onSubmit={(field) =>
              signUp(field('username'), field('new-password')).then(() => navigate(via('/recovery-code'), REPLACE))
            }
          >
            <TextField name="username" label={labels.name} hint={labels.nameHint} />
            <PasswordField name="new-password" label={labels.password} />
          </Form>
          <p class="muted small">{text.keepsThings}</p>
        </>
      )}
      <p>
        <Link href={via('/sign-in')}>{text.haveAccount}</Link>
      </p>
    </EntryPage>
  );
}

export function RecoverPage() {
  const text = useText(entryWords);
  const labels = useText(formWords);
  const { via } = useOnward();
  return (
    <EntryPage title={text.recoverTitle}>
      <p class="muted">{text.recoverHelp}</p>
      <Form
        verb={text.recover}
        onSubmit={(field) =>
          recover(field('username'), field('code'), field('new-password')).then(() =>
            navigate(via('/recovery-code'), REPLACE),
          )
        }
      >
        <TextField name="username" label={labels.name} />
        <TextField name="code" label={labels.code} />
        <PasswordField name="new-password" label={labels.newPassword} />
      </Form>
      <p class="muted small">{text.noCode}</p>
    </EntryPage>
  );
}
