import RingGeometry

/// A real transition's measurements in flight, as a baseline keeps them. The lists are of one length.
package struct FlightSamples: Encodable, Sendable, Equatable {
  /// Seconds from the start, rising.
  var time: [Double]
  /// The percentage of the change of size, place or opacity.
  var progress: [Double]
  /// Of the centre, in whole pixels. Version 1 did not keep them.
  var x: [Double]?
  var y: [Double]?
  /// In percent, for an entrance or an exit that scales or slides.
  var opacity: [Double]?

  /// The share of the change at each time.
  package var shares: [TimedValue] { zip(time, progress).map { ($0, $1 / 100) } }
  /// The centre at each time.
  package var path: [(time: Double, centre: SIMD2<Double>)] {
    zip(time, zip(x ?? [], y ?? [])).map { ($0, SIMD2($1.0, $1.1)) }
  }
  /// Those on the way between the rests, without an overshoot's.
  var centres: [SIMD2<Double>] {
    zip(progress, zip(x ?? [], y ?? [])).filter { (0...100).contains($0.0) }.map { SIMD2($1.0, $1.1) }
  }

  package init(
    time: [Double], progress: [Double], x: [Double]? = nil, y: [Double]? = nil, opacity: [Double]? = nil
  ) {
    (self.time, self.progress, self.x, self.y, self.opacity) = (time, progress, x, y, opacity)
  }
}
