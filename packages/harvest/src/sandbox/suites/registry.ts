import { bankingSuite } from "./banking/suite";
import { codingSuite } from "./coding/suite";
import { officeSuite } from "./office/suite";
import { repoSuite } from "./repo/suite";
import { supportSuite } from "./support/suite";

export const SUITES = [officeSuite, bankingSuite, repoSuite, supportSuite, codingSuite];
