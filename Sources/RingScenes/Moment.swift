/// Everything about a scene that changes with time. Equal moments give equal pictures.
struct Moment: Equatable {
  private static let touchHeldSeconds: Double = 0.18
  private static let touchFadeSeconds: Double = 0.12
  private static let touchOpacity: Double = 0.55

  let layers: [Layer]
  let scrimOpacity: Double
  /// Whole pixels, as scroll views keep text sharp.
  let scrollPx: Int
  /// The left edges of the backdrop and of the page that is pushed over it.
  let pageEdgesPx: SIMD2<Int>?

  init(of scene: Scene, at time: Double) {
    let dots: [Layer] = scene.touches.compactMap { touch in
      let left: Double = min(1 - (time - touch.time) / Self.touchFadeSeconds, 1)
      guard time >= touch.time - Self.touchHeldSeconds, left > 0 else { return nil }
      return Layer(.ring(RingStyle(.disc, colour: .grey)), touch.pose, opacity: Self.touchOpacity * left)
    }
    scrimOpacity = (scene.scrim?.opacity ?? 0) * (scene.rings.first?.expansion(at: time) ?? 0)
    let scrolledPt: Double = scene.scroll.map { $0.distancePt * min($0.curve.progress(at: time), 1) } ?? 0
    scrollPx = Int((scrolledPt * scene.pixelsPerPoint).rounded())
    let shifts: (old: Double, new: Double)? = scene.push?.shiftsPt(at: time)
    pageEdgesPx = shifts.map {
      SIMD2(SIMD2($0.old, $0.new) * scene.pixelsPerPoint, rounding: .toNearestOrEven)
    }
    let pageY: Double = -Double(scrollPx) / scene.pixelsPerPoint
    let props: [Layer] = scene.props.compactMap { prop in
      guard var layer: Layer = prop.layer(at: time) else { return nil }
      if layer.isOnPage { layer.pose = layer.pose.shifted(x: shifts?.old ?? 0, y: pageY) }
      return layer
    }
    layers = props + scene.rings.flatMap { $0.layers(at: time) } + dots
  }
}
