/// Everything about a scene that changes with time. Equal moments give equal pictures.
struct Moment: Equatable {
  private static let touchHeldSeconds: Double = 0.18
  private static let touchFadeSeconds: Double = 0.12
  private static let touchOpacity: Double = 0.55

  let layers: [Layer]
  let scrimOpacity: Double
  /// Whole pixels, as scroll views keep text sharp.
  let scrollPx: Int
  let backdropLeftPx: Int
  let pushedPageLeftPx: Int?
  /// One for each of the scene's covers, or nil where that is hidden.
  let covers: [Cover.Placement?]
  let isScreenshot: Bool

  init(of scene: Scene, at time: Double) {
    let dots: [Layer] = scene.touches.compactMap { touch in
      let left: Double = min(1 - (time - touch.time) / Self.touchFadeSeconds, 1)
      guard time >= touch.time - Self.touchHeldSeconds, left > 0 else { return nil }
      return Layer(.ring(RingStyle(.disc, colour: .grey)), touch.pose, opacity: Self.touchOpacity * left)
    }
    isScreenshot = scene.recorder.screenshot?.contains(time) ?? false
    scrimOpacity = (scene.scrim?.opacity ?? 0) * (scene.rings.first?.expansion(at: time) ?? 0)
    let scrolledPt: Double = scene.scroll?.offsetPt(at: time) ?? 0
    scrollPx = Int((scrolledPt * scene.pixelsPerPoint).rounded())
    let shifts: (old: Double, new: Double)? = scene.push?.shiftsPt(at: time)
    let pageEdgesPx: SIMD2<Int>? = shifts.map {
      SIMD2(SIMD2($0.old, $0.new) * scene.pixelsPerPoint, rounding: .toNearestOrEven)
    }
    covers = scene.covers.map { $0.placement(at: time, widthPx: scene.drawnWidthPx) }
    backdropLeftPx = pageEdgesPx?.x ?? covers.compactMap { $0?.backdropLeftPx }.min() ?? 0
    pushedPageLeftPx = pageEdgesPx?.y
    let pageX: Double = shifts?.old ?? Double(backdropLeftPx) / scene.pixelsPerPoint
    let pageY: Double = -Double(scrollPx) / scene.pixelsPerPoint
    let props: [Layer] = scene.props.compactMap { prop in
      guard var layer: Layer = prop.layer(at: time) else { return nil }
      if layer.isOnPage { layer.pose = layer.pose.shifted(x: pageX, y: pageY) }
      return layer
    }
    let elements: [Layer] = scene.rings.flatMap { element -> [Layer] in
      guard element.restsOnPage(at: time) else { return element.layers(at: time) }
      return element.layers(at: time).map { resting in
        var layer: Layer = resting
        (layer.pose, layer.isOnPage) = (layer.pose.shifted(x: pageX, y: pageY), true)
        return layer
      }
    }
    layers = props + scene.movers.compactMap { $0.layer(at: time) } + elements + dots
  }
}
