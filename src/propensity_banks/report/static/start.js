// The template leaves out the place for any view that has no data.

const VIEWS = {
  "by-construct": showAgreement,
  grids: showCoverage,
  checks: showAudit,
  levels: showProfiles,
  "pass-rates": showPassRates,
  evidence: showEvidence,
  browser: showItems,
};
for (const [id, show] of Object.entries(VIEWS)) if (byId(id)) show();
document.body.dataset.ready = "true";
