import RingGeometry

/// An element that moves, comes or goes with no change of rest size. Lengths are points.
package struct Mover: Sendable, Hashable {
  /// How it lies at one end of a leg.
  package struct State: Sendable, Hashable {
    var pose: Pose
    var opacity: Double

    package init(pose: Pose, opacity: Double = 1) { (self.pose, self.opacity) = (pose, opacity) }
  }

  /// One change of state.
  struct Leg: Sendable, Hashable {
    var to: State
    var curve: Curve
    /// It goes only this share of the way smoothly, and then leaps to the end.
    var smoothShare: Double = 1
  }

  var appearance: Appearance
  var start: State
  /// In time order.
  var legs: [Leg]
  /// Nothing of it is drawn above this height, as under a header.
  var clipTopPt: Double = 0

  func state(at time: Double) -> State {
    guard let index: Int = legs.lastIndex(where: { $0.curve.start < time }) else { return start }
    let (from, leg): (State, Leg) = (index == 0 ? start : legs[index - 1].to, legs[index])
    let share: Double = leg.curve.progress(at: time)
    guard time < leg.curve.time(whenWithin: Curve.finishedShare),
      leg.smoothShare == 1 || share < leg.smoothShare
    else {
      return leg.to
    }
    return State(
      pose: from.pose.moved(towards: leg.to.pose, by: share),
      opacity: (from.opacity + (leg.to.opacity - from.opacity) * share).clampedToUnit)
  }

  func layer(at time: Double) -> Layer? {
    let state: State = state(at: time)
    var layer = Layer(appearance, state.pose, opacity: state.opacity, strokeOf: (legs.last?.to ?? start).pose)
    layer.clipTopPt = clipTopPt
    return state.opacity > 0 ? layer : nil
  }
}

extension Scene {
  /// A 240x320 px scene of about a second, for quick tests: a photo goes from one state to another over a list.
  package static func small(from start: Mover.State, to end: Mover.State, curve: Curve) -> Scene {
    var scene = Scene(
      widthPt: 240, heightPt: 320, durationSeconds: curve.start + curve.duration + 0.3, rings: [])
    scene.backdrop = Backdrop(.list)
    scene.movers = [
      Mover(appearance: .box(BoxStyle()), start: start, legs: [Mover.Leg(to: end, curve: curve)])
    ]
    return scene
  }
}
