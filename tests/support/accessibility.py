"""axe-core, run on the document that the driver is in."""

from pathlib import Path

AXE = Path(__file__).resolve().parents[2] / "node_modules" / "axe-core" / "axe.min.js"
_RUN = """const done = arguments[0];
for (const animation of document.getAnimations()) {
  if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
}
axe.run(document, { iframes: false, preload: false, resultTypes: ["violations"] }).then(
  ({ violations }) => done(violations), (error) => done(String(error)));"""


def serious_findings(driver):
    if not driver.execute_script("return 'axe' in window"):
        driver.execute_script(AXE.read_text(encoding="utf-8"))
    violations = driver.execute_async_script(_RUN)
    assert isinstance(violations, list), violations
    return [
        f"{violation['id']}: {node['target']}: {node['failureSummary']}"
        for violation in violations
        for node in violation["nodes"]
        if violation["impact"] in ("serious", "critical")
    ]
