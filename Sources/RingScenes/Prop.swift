import RingGeometry

/// Something on screen that makes no transition, such as a ripple, a sibling or a sheet. Lengths are points.
package struct Prop: Sendable, Hashable {
  package struct Keyframe: Sendable, Hashable {
    package var time: Double
    package var pose: Pose
    package var opacity: Double

    package init(_ time: Double, _ pose: Pose, opacity: Double = 1) {
      self.time = time
      self.pose = pose
      self.opacity = opacity
    }
  }

  package var appearance: Appearance
  /// In time order. It eases from each to the next, and holds before the first and after the last.
  package var keyframes: [Keyframe]
  /// A prop on the page scrolls with it, under the scrim. Any other lies between the scrim and the elements.
  package var isOnPage: Bool = false

  package init(_ appearance: Appearance, _ keyframes: [Keyframe]) {
    self.appearance = appearance
    self.keyframes = keyframes
  }

  /// A still part of the page.
  package init(_ appearance: Appearance, onPageAt pose: Pose) {
    self.init(appearance, [Keyframe(0, pose)])
    isOnPage = true
  }

  func layer(at time: Double) -> Layer? {
    guard let before: Keyframe = keyframes.last(where: { $0.time <= time }) ?? keyframes.first else {
      return nil
    }
    let appearance: Appearance = appearance.ticked(to: time)
    var layer: Layer = Layer(appearance, before.pose, opacity: before.opacity)
    if let after: Keyframe = keyframes.first(where: { $0.time > max(time, before.time) }) {
      let share: Double = Curve(kind: .ease, start: before.time, duration: after.time - before.time)
        .progress(at: time)
      layer = Layer(
        appearance, before.pose.moved(towards: after.pose, by: share),
        opacity: before.opacity + (after.opacity - before.opacity) * share)
    }
    layer.isOnPage = isOnPage
    return layer.opacity > 0 ? layer : nil
  }
}
