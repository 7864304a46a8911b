import type { Defense } from "@pab/format";
import type { Declarations } from "@pab/format/internal";

/** A copy with some members changed. An instance of a class keeps its methods and private fields. */
export function amended(defense: Defense, changes: Partial<Defense>): Defense {
  const { name, start, fit, save, load, close } = defense;
  const methods = Object.entries({ start, fit, save, load, close }).flatMap(([key, method]) =>
    method ? [[key, method.bind(defense)]] : [],
  );
  return { ...defense, name, ...Object.fromEntries(methods), ...changes };
}

/** The defense, with these declarations in the context of every trace. */
export function declaring(defense: Defense, declarations: Declarations): Defense {
  return amended(defense, {
    start: (context) => defense.start(Object.assign(context, { declarations })),
  });
}
