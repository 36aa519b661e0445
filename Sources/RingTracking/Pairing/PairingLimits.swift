/// Every threshold of the stage that decides which departure and which arrival are one ring.
enum PairingLimits {
  // MARK: Timing

  /// Arrivals are dealt with at this interval, once they are `MotionLimits.certainRestSeconds` old.
  static let intervalSeconds: Double = 0.25
  /// The departing ring's trail may end this long before the arriving one's begins.
  static let longestTrailGapSeconds: Double = 1.2
  /// With neither ring on screen for longer than this, one left and, later, another came.
  static let longestAbsenceSeconds: Double = 0.7
  /// Two rings that are both solid for longer than this are two rings.
  static let longestCoexistenceSeconds: Double = 0.3
  /// A ring whose opacity holds for this long is at rest, even if it is dimmer than it once was.
  static let opacityPlateauSeconds: Double = 0.4
  /// A flight takes in frames this near its ends, for the slow start and finish that a curve fit needs.
  static let leadSeconds: Double = 0.07
  static let tailSeconds: Double = 0.2
  /// A rest this long is no touch dot, which shows for about a quarter of a second.
  static let lastingSeconds: Double = 0.45
  /// An ended trail is kept this long, in case its ring arrives somewhere.
  static let endedTrailSeconds: Double = 8

  // MARK: Looks

  /// Likeness that pairs two rests when nothing else links them.
  static let leastLikeness: Double = 0.78
  /// The same, when one of the rests is over in a moment.
  static let leastFleetingLikeness: Double = 0.85
  /// Likeness that is enough when a ring is also seen on its way from one to the other.
  static let leastLinkedLikeness: Double = 0.6
  /// Likeness of colours alone that is enough for two pictures, when they make the trip in step.
  static let leastPaletteLikeness: Double = 0.55
  /// Two plain rings must also show about as much rim, which the side of a 0 and an o do not.
  static let mostShareDifference: Float = 0.3
  /// A brief rest at less than this share of the other rest's opacity is part of a fade.
  static let leastBriefOpacity: Double = 0.6
  /// A lasting one may be dimmer, since a small, thin stroke loses half of its contrast to blur.
  static let leastLastingOpacity: Double = 0.33
  /// A grey outline with this many others of its size on screen is too common to be known by its looks.
  static let fewestTwins: Int = 2
  /// Agreement with either rest's colours that makes a ring in flight a candidate.
  static let leastAgreement: Double = 0.7
  /// Fainter than this, a rim is the ghost that compression leaves behind.
  static let leastOpacity: Double = 0.06
  /// The weight of a candidate that seems to be another ring on its own way.
  static let strangerWeight: Double = 0.3
  /// A ring is part of another if its place and size in it are as at rest, within this share of the radius.
  static let partTolerance: Float = 0.05
  /// A ring that changes inside a fixed one, less than this many times its size, is only the other's inside.
  static let nestingRatio: Double = 1.6
  /// Their centres must agree to this share of the inner diameter.
  static let concentricShare: Double = 0.03

  // MARK: Second look

  /// A ring's colours must explain this share of its rim's contrast at a spot for it to be measured there.
  static let leastResponse: Float = 0.1
  /// Spots tried along one line. It bounds the time for a small ring that travels far.
  static let mostSpotsPerLine: Int = 120
  /// The search for a fading ring stops after this many frames without it.
  static let mostMisses: Int = 2

  // MARK: Bounds

  /// Departures whose looks are compared with one arrival's. A list shows about 30 circles.
  static let mostComparisons: Int = 48
  /// Of those, how many have their flight judged, likeliest first. Fewer do if many rings arrive at once.
  static let mostRivals: Int = 6
  static let mostFlightsAtOnce: Int = 240
  /// Rings weighed in one frame of a flight, nearest to its straight path first.
  static let mostCandidates: Int = 12
  /// Rests listed in the findings.
  static let mostListedRests: Int = 500
}
