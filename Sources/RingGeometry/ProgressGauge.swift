/// Tells how far a transition has got: 0 before it, and 1 after it.
package struct ProgressGauge: Sendable, Hashable {
  /// What its curve is fitted to.
  package enum Measure: Sendable {
    case size
    case place
    case opacity
  }

  package let measure: Measure
  private let route: Route
  private let isExit: Bool

  package init(of kind: Transition.Kind, along route: Route) {
    (self.route, isExit) = (route, kind == .exit)
    measure =
      switch kind {
      case .resize: .size
      case .move: .place
      case .entrance, .exit:
        route.from.size != route.to.size ? .size : route.from.centre != route.to.centre ? .place : .opacity
      }
  }

  package func share(at pose: Pose, opacity: Double) -> Double {
    switch measure {
    case .size: route.sizeProgress(of: pose)
    case .place: route.placeProgress(of: pose)
    case .opacity: isExit ? 1 - opacity : opacity
    }
  }

  package func share(at sample: Sample) -> Double { share(at: sample.pose, opacity: sample.opacity) }
}
