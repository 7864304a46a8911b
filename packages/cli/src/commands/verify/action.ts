import { verify } from "@pab/harvest";
import { verificationDocument } from "../../views/verification";
import { publish } from "../publish";

export default async function action(folder: string, options: { json?: boolean }): Promise<number> {
  const report = await verify(folder);
  await publish({ kind: "report", report, document: verificationDocument(report) }, options);
  return report.verified ? 0 : 1;
}
