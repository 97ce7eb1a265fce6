// The package's root would load its database drivers, and its deep paths have no types of their own.
declare module 'natural/lib/natural/inflectors/noun_inflector' {
  export { NounInflector as default } from 'natural/lib/natural/inflectors';
}
