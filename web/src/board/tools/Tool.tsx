import { Link } from 'wouter-preact';
import { Icon, type IconName } from '../../ui/Icon';
import './tools.css';

type Props = { icon: IconName; label: string } & ({ href: string } | { onClick: () => void; disabled?: boolean });

/** A button or link among a board's controls: an icon over one short word. */
export function Tool(props: Props) {
  const content = (
    <>
      <Icon name={props.icon} />
      {props.label}
    </>
  );
  if ('href' in props) {
    return (
      <Link class="button quiet tool" href={props.href}>
        {content}
      </Link>
    );
  }
  return (
    <button
      type="button"
      class="button quiet tool"
      aria-disabled={props.disabled}
      onClick={props.disabled ? undefined : props.onClick}
    >
      {content}
    </button>
  );
}
