"""The HTML report."""

from pathlib import Path

from propensity_banks.api.base import BankBase


class Reporting(BankBase):
    """The HTML report."""

    def report(self, out: str | Path = "report.html") -> Path:
        """Write one self-contained page about the bank, and return its path.

        This only reads, so it works during a run and on a release. It replaces an earlier report at `out`,
        and no other file. The page shows every item with its key.
        """
        from propensity_banks.banks.report_rows import endpoints
        from propensity_banks.report.contents import gather
        from propensity_banks.report.page import check_destination, render_page, write_page
        from propensity_banks.report.privacy import scrubbed

        path = Path(out).expanduser()
        check_destination(path)
        with self._store.read() as con:
            rubrics = (file.rubric for file in self._catalog(con))
            contents = gather(con, rubrics, self._store.waiting(con), self._listener.notice)
            contents = scrubbed(contents, endpoints(con))
        for note in contents.notes["page"]:
            self._listener.notice(note)
        write_page(render_page(contents, self.path.name), path)
        return path
