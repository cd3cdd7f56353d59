import { useMemo, useState } from 'preact/hooks';
import { useLanguage } from '../../i18n/language';
import { decode, ENCODINGS, preview, type Encoding } from './decoding';
import { startWords } from './words';

interface Props {
  bytes: Uint8Array;
  /** The first line that could not be read. */
  line: number;
  onOpen: (text: string) => void;
}

/** Refuses a file that is not UTF-8, and lets its owner find the right encoding by how the text looks in each. */
export function EncodingChoice({ bytes, line, onOpen }: Props) {
  const language = useLanguage();
  const text = startWords[language];
  const [encoding, setEncoding] = useState<Encoding>(language === 'ru' ? 'windows-1251' : 'windows-1252');
  const decoded = useMemo(() => decode(bytes, encoding), [bytes, encoding]);
  return (
    <div class="card stack encoding-choice">
      <p class="notice error" role="alert">
        {text.notUtf8(line)}
      </p>
      <label class="field">
        <span class="field-label">{text.encoding}</span>
        <select class="input" value={encoding} onChange={(event) => setEncoding(event.currentTarget.value as Encoding)}>
          {ENCODINGS.map((name) => (
            <option key={name} value={name}>
              {text.encodings[name]}
            </option>
          ))}
        </select>
      </label>
      <pre class="encoding-preview" role="status">
        {'text' in decoded ? preview(decoded.text) : text.notThisEncoding(decoded.badLine)}
      </pre>
      <div class="row">
        <button
          type="button"
          class="button primary"
          disabled={!('text' in decoded)}
          onClick={() => 'text' in decoded && onOpen(decoded.text)}
        >
          {text.openInEncoding}
        </button>
      </div>
    </div>
  );
}
