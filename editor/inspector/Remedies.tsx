import { itemAt } from '../../content/pack/content.ts';
import type { Finding } from '../../content/project/kind.ts';
import { useEditor } from '../ui/editor-context.ts';

/** A design check's one-click fix, if it has one, and the button that mutes it for its item. */
export function Remedies({ finding: { item: address, check, fix } }: { finding: Finding }) {
  const { document } = useEditor();
  if (!check) return null;
  function mute(): void {
    const item = itemAt(document.state.project.items, address)!;
    document.commit('Mute a check', { [address]: { ...item, muted: [...(item.muted ?? []), check] } });
  }
  return (
    <span className="remedies">
      {fix && (
        <button
          type="button"
          className="button small"
          onClick={() =>
            document.commit(
              fix.label,
              { [address]: fix.apply() },
              address === document.state.place.address ? { selection: [] } : undefined,
            )
          }
        >
          {fix.label}
        </button>
      )}
      <button
        type="button"
        className="button small quiet"
        title="Silence this check for this item"
        onClick={mute}
      >
        Mute
      </button>
    </span>
  );
}
