import type { ComponentProps } from 'react';
import { useHelp } from './help.tsx';

/** A select in a field's row, described by that field's help. */
export const Select = (props: ComponentProps<'select'>) => <select {...useHelp()} {...props} />;
