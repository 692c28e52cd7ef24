import { useQuery } from "@tanstack/react-query";
import { failureText } from "../../state/app/failures.ts";
import { isView, upgradedQuery, useShown } from "../../state/document/view.ts";
import { cancelLoading, loadAgain, useEncoderProgress } from "../../state/models/loading.ts";
import { useModelName } from "../../state/models/stored.ts";
import { useRoute } from "../../state/route/navigation.ts";
import { acceptUpgrade, useUpgrade } from "../../state/try/upgrade.ts";
import { megabytes } from "../text/numbers.ts";
import { useText } from "../text/useText.ts";

/** Says whose answers are on screen, and how `neural` stands. */
export function AnsweredBy() {
  const text = useText();
  const nameOf = useModelName();
  const shown = useShown();
  const upgrade = useUpgrade();
  const upgraded = useQuery(upgradedQuery(useRoute()));
  const { bytes = 0, share = 0 } = useEncoderProgress() ?? {};
  if (shown === undefined) return null;

  const button = (name: string, run: () => unknown) => (
    <button type="button" className="button" onClick={() => run()}>
      {name}
    </button>
  );
  const failed = (title: string, cause: string, retry: () => unknown) => (
    <>
      <p role="alert" className="caution">
        {title} {cause}
      </p>
      {button(text.retry, retry)}
    </>
  );
  function status() {
    if (upgrade.state === "failed") return failed(text.neural.notLoaded, upgrade.failure, () => loadAgain("neural"));
    if (upgrade.state === "offered") {
      return (
        <>
          <p className="muted">{text.neural.offer}</p>
          {button(
            upgrade.bytes ? text.neural.download(Math.ceil(upgrade.bytes / 1e6)) : text.neural.use,
            acceptUpgrade,
          )}
        </>
      );
    }
    if (upgrade.state === "loading") {
      return (
        <>
          <label className="muted numeral">
            {share < 1 ? text.neural.fetching(megabytes(bytes)) : text.neural.starting}
            <progress value={share} />
          </label>
          {button(text.cancel, () => cancelLoading("neural"))}
        </>
      );
    }
    if (upgraded.error && isView(shown))
      return failed(text.neural.noAnswer, failureText(upgraded.error), upgraded.refetch);
    return upgraded.isFetching && <p className="muted">{text.neural.awaited}</p>;
  }
  return (
    <section className="answered-by" aria-label={text.neural.title}>
      {isView(shown) && <strong>{text.neural.answeredBy(nameOf(shown.source.model))}</strong>}
      {status()}
    </section>
  );
}
