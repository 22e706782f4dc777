import { ASSUMED_ENCODING } from '../../content/formats/import/encodings.ts';
import { Options } from '../ui/buttons.tsx';

/** Those that Windows and older Macs save sheets in. */
const ENCODINGS = {
  'windows-1252': 'Western European',
  'windows-1250': 'Central European',
  'windows-1251': 'Cyrillic',
  'windows-1253': 'Greek',
  'windows-1254': 'Turkish',
  'windows-1255': 'Hebrew',
  'windows-1256': 'Arabic',
  'windows-1257': 'Baltic',
  'windows-1258': 'Vietnamese',
  'windows-874': 'Thai',
  shift_jis: 'Japanese',
  gbk: 'Simplified Chinese',
  big5: 'Traditional Chinese',
  'euc-kr': 'Korean',
  macintosh: 'Western European, Mac',
  'koi8-r': 'Cyrillic, Unix',
  ibm866: 'Cyrillic, DOS',
  'euc-jp': 'Japanese, Unix',
};

interface Props {
  isNeeded: boolean;
  encoding: string | undefined;
  onChange: (encoding: string) => void;
}

/** Once used it stays, and so keeps the focus while the files are read again. */
export function EncodingChoice({ isNeeded, encoding, onChange }: Props) {
  if (!isNeeded && !encoding) return null;
  return (
    <label className="import-encoding">
      <span>Encoding</span>
      <select
        title="How to read the files that are not Unicode."
        value={encoding ?? ASSUMED_ENCODING}
        onChange={({ target }) => onChange(target.value)}
      >
        <Options of={Object.entries(ENCODINGS).map(([name, script]) => [name, `${script} (${name})`])} />
      </select>
    </label>
  );
}
