import RingGeometry

/// A transition as it was recorded, in pixels and seconds.
package struct TrueTransition: Sendable, Hashable {
  /// The element's name, unless it is a sibling that no test names.
  package let element: String?
  package let motion: Motion
  package let verdict: Verdict
  /// Other verdicts that are fair, where the recorder hid evidence or a fake is of two kinds at once.
  package let alsoRight: Set<Verdict>
  package let start: Double
  /// When it is seen within 1% of rest.
  package let end: Double
  package let from: Pose
  package let to: Pose
  package let curve: Curve
  /// The distinct, unblended frames between `start` and `end`.
  package let framesInFlight: Int
  /// Every object in each of those frames. Two superimposed copies that both scale are one object.
  package let samples: [Sample]
  /// Those that were staged. Frames that are dropped at random may add a stall.
  package let glitches: [Glitch]
}

extension Scene {
  /// With fewer frames in flight, `inconclusive` is right too.
  static let minFramesToJudge: Int = 3
  private static let fakeVerdicts: Set<Verdict> = Set(
    Verdict.allCases.filter { !$0.isReal && $0 != .inconclusive })

  /// What a perfect search for `shapes` would find, in order of start.
  package var truth: [TrueTransition] {
    let exposures: [Exposure] = exposures
    let transitions: [TrueTransition] = rings.indices.flatMap { index in
      rings[index].legs.filter { shapes.isSuperset(of: [$0.from.shape, $0.step.to.shape]) }
        .compactMap { truth(of: $0, element: name(ofElementAt: index), in: exposures) }
    }
    return transitions.sorted { $0.start < $1.start }
  }

  private func truth(of leg: SceneRing.Leg, element: String?, in exposures: [Exposure]) -> TrueTransition? {
    let step: Step = leg.step
    guard let verdict: Verdict = step.motion.verdict else { return nil }
    let end: Double = max(step.curve.time(whenWithin: 0.01), step.fadeCurve?.time(whenWithin: 0.01) ?? 0)
    var shown: Set<Double> = []
    let flight: [Exposure] = exposures.filter {
      $0.sceneTime > step.curve.start && $0.sceneTime < end && $0.blend == nil
        && shown.insert($0.sceneTime).inserted
    }
    let holds: [Range<Double>] = [recorder.stall, recorder.hole].compactMap { $0 }
      .filter { (step.curve.start...end).contains($0.lowerBound) }
    let isObscured: Bool = !holds.isEmpty || recorder.blendedFromFramesPerSecond != nil
    let isMixed: Bool = step.scaledShares != .zero || step.push != nil
    var alsoRight: Set<Verdict> = verdict != .scale && (isObscured || isMixed) ? Self.fakeVerdicts : []
    if isObscured || (verdict != .cut && flight.count < Self.minFramesToJudge) {
      alsoRight.insert(.inconclusive)
    }
    return TrueTransition(
      element: element, motion: step.motion, verdict: verdict, alsoRight: alsoRight.subtracting([verdict]),
      start: step.curve.start, end: holds.map(\.upperBound).reduce(end, max), from: inPixels(leg.from),
      to: inPixels(step.to), curve: step.curve, framesInFlight: flight.count,
      samples: flight.flatMap { samples(of: leg, in: $0) },
      glitches: verdict == .scale ? glitches(of: step, holds: holds, in: exposures) : [])
  }

  private func samples(of leg: SceneRing.Leg, in exposure: Exposure) -> [Sample] {
    var layers: [Layer] = leg.layers(at: exposure.sceneTime)
    if let edge: Double = leg.step.push?.shiftsPt(at: exposure.sceneTime).new {
      layers.removeAll { !(0..<($0.isOnPage ? edge : widthPt)).contains($0.pose.x) }
    }
    let copies: [Sample] = layers.map {
      Sample(time: exposure.time, pose: inPixels($0.pose), opacity: $0.opacity)
    }
    guard leg.step.motion.verdict == .scale, var merged: Sample = copies.first else { return copies }
    merged.opacity = 1 - copies.reduce(1) { $0 * (1 - $1.opacity) }
    return [merged]
  }

  private func glitches(of step: Step, holds: [Range<Double>], in exposures: [Exposure]) -> [Glitch] {
    let interval: Double = 1 / recorder.framesPerSecond
    func glitch(_ kind: Glitch.Kind, at time: Double, lasting seconds: Double) -> Glitch {
      Glitch(kind: kind, time: time, duration: seconds, frameCount: Int((seconds / interval).rounded()))
    }
    func firstFrame(from time: Double) -> Double { exposures.first { $0.time >= time }?.time ?? time }
    var glitches: [Glitch] = holds.map { hold in
      let held: Double = firstFrame(from: hold.lowerBound)
      return glitch(.stall, at: held, lasting: firstFrame(from: hold.upperBound) - held)
    }
    switch step.flaw {
    case .blink(let span):
      let (gone, back): (Double, Double) = (
        firstFrame(from: span.lowerBound), firstFrame(from: span.upperBound)
      )
      if back > gone { glitches.append(glitch(.blink, at: gone, lasting: back - gone)) }
    case .jump(_, _, let time): glitches.append(glitch(.jump, at: firstFrame(from: time), lasting: interval))
    case .squareCorners:
      glitches += [step.curve.start, step.finishTime].map {
        glitch(.corner, at: firstFrame(from: $0), lasting: interval)
      }
    case .content(_, let span):
      let start: Double = firstFrame(from: span.lowerBound)
      glitches.append(glitch(.flash, at: start, lasting: firstFrame(from: span.upperBound) - start))
    case .clipped, .overBar:
      glitches.append(glitch(.clip, at: firstFrame(from: step.curve.start), lasting: interval))
    case .squashed:
      glitches.append(glitch(.stretch, at: firstFrame(from: step.curve.start), lasting: step.curve.duration))
    case .startsInCorner:
      glitches.append(glitch(.jump, at: firstFrame(from: step.curve.start), lasting: interval))
    case .restarts(let time): glitches.append(glitch(.jump, at: firstFrame(from: time), lasting: interval))
    case nil: break
    }
    return glitches.sorted { $0.time < $1.time }
  }

  /// A stretched ring is given as the circle of the same area.
  func inPixels(_ pose: Pose) -> Pose {
    let stretch: Double = Double(widthPx) / Double(drawnWidthPx)
    var result: Pose = pose.scaled(by: pixelsPerPoint)
    (result.x, result.y) = (pose.x * pixelsPerPoint * stretch, pose.y * pixelsPerPoint)
    if pose.shape == .ring { return result.scaled(by: stretch.squareRoot()) }
    result.width *= stretch
    return result
  }
}

extension Pose {
  /// Whether the bounds of `other` lie within this one's, give or take `slack`.
  func contains(_ other: Pose, slack: Double = 0) -> Bool {
    abs(other.x - x) <= (width - other.width) / 2 + slack
      && abs(other.y - y) <= (height - other.height) / 2 + slack
  }
}
