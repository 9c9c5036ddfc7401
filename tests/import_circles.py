"""A contract for import-linter, whose own `acyclic_siblings` would forbid circles of folders too."""

from graphlib import CycleError, TopologicalSorter

from importlinter import Contract, ContractCheck, fields, output
from importlinter.application.contract_utils import AlertLevel, remove_ignored_imports


class NoCircles(Contract):
    """No file leads back to itself by imports, counting those inside functions and under TYPE_CHECKING."""

    ignore_imports = fields.SetField(subfield=fields.ImportExpressionField(), required=False)

    def check(self, graph, verbose):
        remove_ignored_imports(graph, self.ignore_imports, AlertLevel.ERROR)
        imported = {module: graph.find_modules_directly_imported_by(module) for module in sorted(graph.modules)}
        try:
            TopologicalSorter(imported).prepare()
        except CycleError as error:
            return ContractCheck(kept=False, metadata={"circle": error.args[1][::-1]})
        return ContractCheck(kept=True)

    def render_broken_contract(self, check):
        output.print_error("\n  imports ".join(check.metadata["circle"]))
