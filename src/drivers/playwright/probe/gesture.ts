export const GESTURE_BINDING = '__plainproofGesture';

/** What a person did, as the probe tells it. `keys` are those of an element and its ancestors, nearest first. */
export type RawGesture =
  | ((
      | { do: 'click'; how?: 'double' | 'right' }
      | { do: 'point' }
      | { do: 'type'; text: string }
      | { do: 'choose'; option: string }
      | { do: 'set'; isOn: boolean }
      | { do: 'upload'; files: string[] }
      | { do: 'drag'; onto: number[] }
      | { do: 'press'; key: string }
    ) & { keys: number[]; documentId: number /** Left out while typing goes on in one field. */; page?: string })
  | { do: 'back' | 'forward' | 'reload' }
  | { do: 'answer'; accept: boolean; text?: string }
  /** The page itself is going elsewhere. */
  | { do: 'depart' }
  | { do: 'arrive'; address: string; type: string; isLinked: boolean };
