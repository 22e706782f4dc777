import { showDialog } from '../../ui/dialog.tsx';
import { notify } from '../../ui/notices.tsx';

/** The dialog brings the exporters with it, so it is loaded only when it is asked for. */
export function showEngines(): void {
  import('./EnginesDialog.tsx').then(
    ({ EnginesDialog }) => showDialog(<EnginesDialog />),
    () => notify('The exporters could not be loaded. Reload the page, and try again.'),
  );
}
