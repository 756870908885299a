import type { ClaimReader } from '../relation.ts';
import { address } from './address.ts';
import { choice } from './choice.ts';
import { colour } from './colour.ts';
import { contains } from './contains.ts';
import { count } from './count.ts';
import { empty } from './empty.ts';
import { inOrder } from './in-order.ts';
import { link } from './link.ts';
import { namedText } from './named-text.ts';
import { only } from './only.ts';
import { present } from './present.ts';
import { sorted } from './sorted.ts';
import { state } from './state.ts';
import { textShown } from './text-shown.ts';
import { value } from './value.ts';

/** The first that takes a stored check is its relation, so the more particular come first. */
export const RELATIONS: ClaimReader[] = [
  address,
  namedText,
  textShown,
  count,
  present,
  sorted,
  only,
  inOrder,
  state,
  colour,
  choice,
  link,
  empty,
  contains,
  value,
];
