import RingGeometry

extension MotionScene {
  /// Scores what was found for `elements`. A real verdict must also have its delay and duration to within a frame.
  package func compare(_ found: [Transition]) -> Comparison {
    let truth: [Truth] = truth
    let passes: Bool =
      elements.allSatisfy { element in found.contains { $0.element == element.name } }
      && found.allSatisfy(\.verdict.isReal)
    let isGood: Bool = !truth.isEmpty && truth.allSatisfy(\.verdicts[0].isReal)
    var comparison = Comparison(
      isFalsePass: passes && !isGood,
      isFalseFail: truth.allSatisfy(\.verdicts[0].isReal)
        && found.contains { !$0.verdict.isReal && $0.verdict != .inconclusive })
    var unclaimed: [Transition] = found
    for real in truth {
      let match: Transition? = unclaimed.firstIndex {
        $0.element == real.element && $0.kind == real.kind
          && $0.start <= real.seconds.upperBound + Comparison.timeToleranceSeconds
          && $0.end >= real.seconds.lowerBound - Comparison.timeToleranceSeconds
      }.map { unclaimed.remove(at: $0) }
      let name: String =
        "the \(real.kind.rawValue) of \(real.element) at \(real.seconds.lowerBound.fixed(2)) s"
      comparison.compareVerdict(of: match, with: real.verdicts, name: name)
      guard let match, match.verdict.isReal, real.verdicts[0].isReal else { continue }
      comparison.compareSamples(match.tracks.flatMap(\.samples), with: real.samples)
      comparison.compareCurve(match.curve, with: real.curve, framesInFlight: real.samples.count)
      comparison.compareGlitches(match.glitches, with: [], allowsStalls: false)
      let errors: SIMD2<Double> =
        SIMD2(
          match.start - real.seconds.lowerBound,
          match.end - match.start - (real.seconds.upperBound - real.seconds.lowerBound)
        ) * scene.recorder.framesPerSecond
      // Containers round times to the millisecond.
      if max(abs(errors.x), abs(errors.y)) > 1.06 {
        comparison.faults.append(
          "timed \(name) \(errors.x.fixed(1)) frames late and \(errors.y.fixed(1)) too long")
      }
    }
    for extra in unclaimed { comparison.noteInvented(extra) }
    return comparison
  }
}
