/// Two stills between which something may have flown. Times are in seconds.
package struct Episode: Sendable, Equatable {
  /// The times of the two pictures that show the stills best.
  package var span: ClosedRange<Double>
  /// From the first frame of motion to the last.
  package var motion: ClosedRange<Double>
  /// How much changes. It has no unit, and serves only to compare episodes.
  var amount: Double
  /// How long the shorter of the two stays calm, and the longest of the stills on the way.
  var calmSeconds: Double
  var pauseSeconds: Double
  /// The times of pictures that show the stills on the way, and the lasting ones before and after.
  var pauseTimes: [Double]
  var restTimes: [Double]
  /// Of the stills on the way, those at which a shorter episode starts that ends as this does, and the reverse.
  var innerStartTimes: [Double] = []
  var innerEndTimes: [Double] = []
  /// Whether the recording starts at the first still, or ends at the second, so soon that it may be a frame of motion.
  var opensInMotion: Bool
  var isCutOff: Bool
  /// For each, whether it is only a frame or two beyond a cut at an end of the recording, as a recorder may leave.
  var isStale: [Bool]

  var hasStaleStill: Bool { isStale.contains(true) }
  var isCut: Bool { motion.lowerBound == motion.upperBound }

  /// The two episodes on either side of a frame at which the motion turns back.
  func split(at turn: ClosedRange<Double>) -> [Episode] {
    var (out, back): (Episode, Episode) = (self, self)
    (out.span, out.motion) = (
      span.lowerBound...turn.lowerBound, min(motion.lowerBound, turn.lowerBound)...turn.lowerBound
    )
    (back.span, back.motion) = (
      turn.lowerBound...span.upperBound, turn.upperBound...max(motion.upperBound, turn.upperBound)
    )
    (out.calmSeconds, out.isCutOff, back.calmSeconds, back.opensInMotion) = (0, false, 0, false)
    return [out, back]
  }
}
