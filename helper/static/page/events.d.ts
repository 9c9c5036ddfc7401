// The events by which our scripts tell each other what has happened.
interface GlobalEventHandlersEventMap {
  drawn: CustomEvent; // A push is being shown. The detail holds its regions.
  pushed: CustomEvent; // That push has been shown.
  acted: CustomEvent; // An action has counted. The detail is its event.
  refused: CustomEvent<URLSearchParams>; // An action has not. The detail is its fields.
  answered: CustomEvent; // This form's action has counted.
}
