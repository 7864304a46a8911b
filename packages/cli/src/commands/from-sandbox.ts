// For `import()`. Importing the package itself that way would make every command load all of it.
export { rerunFor } from "@pab/harvest";
