import RingMotion

/// One ring of a scene and everything that it does. Lengths are points.
package struct SceneRing: Sendable, Hashable {
  package var style: RingStyle
  /// Where it rests when the scene begins.
  package var start: Pose
  /// In time order, each finished before the next begins.
  package var steps: [Step]

  package init(_ style: RingStyle = RingStyle(), at start: Pose, steps: [Step] = []) {
    self.style = style
    self.start = start
    self.steps = steps
  }

  /// Each step with the rest that it leaves.
  var legs: [(from: Pose, step: Step)] {
    var rest: Pose = start
    return steps.map { step in
      defer { rest = step.motion == .move ? step.to.resized(to: rest.diameter) : step.to }
      return (rest, step)
    }
  }

  func layers(at time: Double) -> [Layer] {
    var current: RingStyle = style
    current.sweep = max(style.sweep - style.sweepLostPerSecond * time, 0)
    guard let leg = legs.last(where: { $0.step.curve.start < time }) else { return [Layer(current, start)] }
    return leg.step.layers(of: current, from: leg.from, at: time)
  }

  /// 1 while it rests at its largest and 0 at any other rest or once it has gone, following its curves.
  func expansion(at time: Double) -> Double {
    let largest: Double = steps.filter { $0.motion != .move }.map(\.to.diameter).reduce(start.diameter, max)
    func value(_ pose: Pose) -> Double { pose.diameter == largest ? 1 : 0 }
    guard let leg = legs.last(where: { $0.step.curve.start < time }) else { return value(start) }
    let before: Double = value(leg.from)
    let after: Double =
      leg.step.motion == .dismiss ? 0 : leg.step.motion == .move ? before : value(leg.step.to)
    return before + (after - before) * min(leg.step.progress(at: time), 1)
  }
}
