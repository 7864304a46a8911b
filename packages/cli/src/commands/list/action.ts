import { type Catalog, catalog } from "../../input/catalog";
import { catalogDocument } from "../../views/catalog";
import { publish } from "../publish";

export default async function action(kind: keyof Catalog | undefined, options: { json?: boolean }) {
  const all = catalog();
  const { tasks: _tasks, ...usual } = all;
  const report = kind ? { [kind]: all[kind] } : usual;
  await publish({ kind: "report", report, document: catalogDocument(report) }, options);
  return 0;
}
