import RingGeometry

/// One element of a scene and everything that it does. Lengths are points.
package struct SceneRing: Sendable, Hashable {
  /// A step, with the rest that it leaves and the element's looks there.
  struct Leg {
    let from: Pose
    let appearance: Appearance
    let step: Step

    func layers(at time: Double) -> [Layer] {
      step.layers(of: appearance.ticked(to: time), from: from, at: time)
    }
  }

  package var appearance: Appearance
  /// Where it rests when the scene begins.
  package var start: Pose
  /// In time order, each finished before the next begins.
  package var steps: [Step]
  /// Whether a test names it. A sibling of the hero is not named.
  package var isNamed: Bool = true
  /// The rest at which it is part of the backdrop: it scrolls with it, and covers hide it.
  var placeOnPage: Pose?

  package init(_ appearance: Appearance, at start: Pose, steps: [Step] = []) {
    (self.appearance, self.start, self.steps) = (appearance, start, steps)
  }

  package init(_ style: RingStyle = RingStyle(), at start: Pose, steps: [Step] = []) {
    self.init(.ring(style), at: start, steps: steps)
  }

  package init(box style: BoxStyle, at start: Pose, steps: [Step] = []) {
    self.init(.box(style), at: start, steps: steps)
  }

  var legs: [Leg] {
    var (rest, looks): (Pose, Appearance) = (start, appearance)
    return steps.map { step in
      defer {
        rest = step.motion == .move ? rest.placed(at: step.to) : step.to
        looks = step.newAppearance ?? looks
      }
      return Leg(from: rest, appearance: looks, step: step)
    }
  }

  func layers(at time: Double) -> [Layer] {
    let begun: [Leg] = legs.filter { $0.step.curve.start < time }
    let originals: [Layer] = begun.filter(\.step.keepsOriginal).map { leg in
      var layer: Layer = Layer(leg.appearance.ticked(to: time), leg.from)
      layer.isOnPage = true
      return layer
    }
    return originals + (begun.last?.layers(at: time) ?? [Layer(appearance.ticked(to: time), start)])
  }

  func restsOnPage(at time: Double) -> Bool {
    guard let step: Step = steps.last(where: { $0.curve.start < time }) else { return start == placeOnPage }
    return time > step.finishTime && step.to == placeOnPage
  }

  /// 1 while it rests at its largest and 0 at any other rest or once it has gone, following its curves.
  func expansion(at time: Double) -> Double {
    let largest: Double = steps.filter { $0.motion != .move }.map(\.to.diameter).reduce(start.diameter, max)
    func value(_ pose: Pose) -> Double { pose.diameter == largest ? 1 : 0 }
    guard let leg: Leg = legs.last(where: { $0.step.curve.start < time }) else { return value(start) }
    let before: Double = value(leg.from)
    let after: Double =
      leg.step.motion == .dismiss ? 0 : leg.step.motion == .move ? before : value(leg.step.to)
    return before + (after - before) * min(leg.step.progress(at: time), 1)
  }
}
