/// An ordinary animation of a named element that keeps its size at rest, or a fake of one.
package enum MotionSituation: String, Sendable, CaseIterable {
  case sheet
  case drawer
  /// It comes from off the screen, further than its own length.
  case toastSlides
  case toastFades
  /// It rises a little as it fades in.
  case toastRises
  /// It grows a little as it fades in, over a scrim.
  case dialog
  /// It grows from nothing.
  case button
  /// It slides out from under the title bar.
  case banner
  /// Three like buttons, one after the other.
  case stagger
  case row
  /// Two rows swap, and the named one passes over the other.
  case reorder
  /// It moves by less than its own length.
  case knob

  case toastPops
  /// The scrim fades, and the sheet does not.
  case sheetPops
  /// The middle one of three buttons pops.
  case staggerPops
  case sheetLeavesByCut
  case rowCuts
  case rowCrossfades
  /// The old one drifts off as it fades, and the new one drifts in.
  case rowSlideCrossfades
  /// It slides a quarter of its way, and leaps the rest.
  case rowSnaps
  /// Only a neighbour comes.
  case neverComes
}
