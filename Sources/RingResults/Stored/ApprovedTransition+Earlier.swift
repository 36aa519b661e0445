import RingGeometry

/// What cannot be held against a recording, in an entry that version 1 or 2 saved. Those came from another judge, and
/// kept whatever it measured. So an unchanged recording must not fail for it.
extension ApprovedTransition {
  /// That judge could take a line inside a named rest for its side, and lose this share of its width or height.
  private static let maxInnerLineShare: Double = 0.33
  /// A sample that falls back by this share of the way before it lands, or lies past this progress, was a bad one.
  private static let maxFallShare: Double = 0.04
  private static let maxProgress: Double = 1.4

  package var isFromEarlierJudge: Bool { exact == nil }

  /// Its samples, unless they are version 1's, which were interpolated, or plainly not the element's.
  var trustedSamples: FlightSamples? {
    guard isFromEarlierJudge else { return samples }
    guard gap != nil, let shares: [Double] = samples?.shares.map(\.value) else { return nil }
    let rising: [Double] = Array(shares.prefix { $0 < 1 })
    return shares.allSatisfy { $0 <= Self.maxProgress }
      && zip(rising, rising.dropFirst()).allSatisfy { $0 - $1 < Self.maxFallShare } ? samples : nil
  }

  /// Whether the earlier judge may have missed such a glitch in the very same frames.
  func mayHaveMissed(_ glitch: Glitch) -> Bool {
    isFromEarlierJudge
      && ([.clip, .stretch].contains(glitch.kind) || [.staysAway, .otherText].contains(glitch.detail))
  }

  /// Whether both are fakes, and the earlier judge may have given the very same frames the other's name and times.
  package func mayBeSameFake(as transition: Transition) -> Bool {
    isFromEarlierJudge && [verdict, transition.verdict].allSatisfy { !$0.isReal && $0 != .inconclusive }
  }

  /// Whether one of its rests may be `pose`, with lines inside it taken for one side or for two opposite ones.
  func mayHaveMismeasured(_ rest: Rest, as pose: Pose) -> Bool {
    guard isFromEarlierJudge, element != nil else { return false }
    let insetsPx: SIMD4<Double> = (rest.pose.sides - pose.sides) * SIMD4(1, 1, -1, -1)
    let lostPx: SIMD2<Double> = pose.size - rest.pose.size
    return insetsPx.min() >= -pose.looseErrorPx && lostPx.min() <= pose.looseErrorPx
      && all(lostPx .<= Self.maxInnerLineShare * pose.size)
  }
}
