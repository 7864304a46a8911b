import { expect, it } from "vitest";
import { messageOf } from "./input-error";

const circle = {};
circle.self = circle;

it.each([
  [new Error("full"), "full"],
  ["full", "full"],
  [{ status: 400, message: "full" }, "full"],
  [{ code: "full" }, '{"code":"full"}'],
  [circle, "an object that cannot be shown"],
])("says what %o means when it is thrown", (thrown, message) => {
  expect(messageOf(thrown)).toBe(message);
});
