/// How far a later run may differ from the baseline. Each but `delay` is a share, from 0 to 1.
package struct Tolerance: Encodable, Sendable, Equatable {
  /// Of the change of size. A spring with a bounce of 0.3 overshoots by 0.046.
  package var bounce: Double = 0.025
  /// In seconds: three frames at 60 fps, and less than the steps of most staggers.
  package var delay: Double = 0.05
  /// Of the duration. A spring's last percent is slow, so its end is hard to time.
  package var duration: Double = 0.15
  /// Of full opacity, at any moment of an entrance or an exit that scales or slides.
  package var opacity: Double = 0.2
  /// Of the picture's shorter side. It is twice `place`, as rests that move take the path along.
  package var path: Double = 0.04
  /// Of the picture's shorter side: about 8 pt on a phone.
  package var place: Double = 0.02
  /// Of the change of size, at any moment of the flight. Sizes in flight are measured to about this.
  package var progress: Double = 0.05
  /// Of each length: over twice the error of measuring it.
  package var size: Double = 0.05

  package init() {}
}
