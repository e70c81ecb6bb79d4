import type { System } from '../model/system.js';

const faults = new WeakMap<System, string>();

/** A placeholder for a faulty definition, so that blocks are not silently scored by an earlier system with its id. */
export function brokenSystem(id: string, unit: System['unit'], fault: string): System {
  const refuse = (): never => {
    throw new Error(fault);
  };
  const system = { id, name: id, unit, rows: refuse, capacity: refuse };
  faults.set(system, fault);
  return system;
}

/** The first mistake in a system's definition, if it has one. */
export function faultOf(system: System): string | undefined {
  return faults.get(system);
}
