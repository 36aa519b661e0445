import RingImaging

/// A scene's frames, drawn one at a time as they are asked for. Pass `next` to `findTransitions`.
package final class SceneFrames: Sequence, IteratorProtocol {
  private let scene: Scene
  private let halvesChroma: Bool
  private let page: Canvas
  private let pushedPage: Canvas?
  private var exposures: ArraySlice<Exposure>
  private var photos: [Int: Photo] = [:]
  /// The last picture, unless it was a mix of two moments.
  private var latest: (moment: Moment, picture: Picture)?

  fileprivate init(scene: Scene, halvesChroma: Bool) {
    self.scene = scene
    self.halvesChroma = halvesChroma
    exposures = scene.exposures[...]
    let scrollPx: Int = Int(((scene.scroll?.distancePt ?? 0) * scene.pixelsPerPoint).rounded(.up))
    func drawn(_ backdrop: Backdrop) -> Canvas {
      BackdropPainter.page(
        backdrop, widthPx: scene.drawnWidthPx, heightPx: scene.heightPx + scrollPx,
        pixelsPerPoint: scene.pixelsPerPoint)
    }
    page = drawn(scene.backdrop)
    pushedPage = scene.push.map { drawn($0.page) }
  }

  package func next() -> Frame? {
    guard let exposure: Exposure = exposures.popFirst() else { return nil }
    let moments: [Moment] = exposure.sceneTimes.map { Moment(of: scene, at: $0) }
    let isMix: Bool = moments.first != moments.last
    if !isMix, let latest, latest.moment == moments[0] {
      return Frame(time: exposure.time, picture: latest.picture)
    }
    var canvas: Canvas = draw(moments[0])
    if isMix, let share: Double = exposure.blend?.share {
      canvas.mix(with: draw(moments[1]), by: Float(share))
    }
    if canvas.width != scene.widthPx { canvas = canvas.stretched(toWidth: scene.widthPx) }
    let picture: Picture = canvas.finish(halvesChroma: halvesChroma)
    latest = isMix ? nil : (moments[0], picture)
    return Frame(time: exposure.time, picture: picture)
  }

  private func draw(_ moment: Moment) -> Canvas {
    let canvas: Canvas = Canvas(width: page.width, height: scene.heightPx, colour: scene.backdrop.paper)
    let barPx: Int = Swift.min(Int(Backdrop.barHeightPt * scene.pixelsPerPoint), canvas.height)
    canvas.copy(from: page, left: moment.pageEdgesPx?.x ?? 0)
    if moment.scrollPx != 0 {
      canvas.copy(rows: barPx..<canvas.height, from: page, sourceTop: barPx + moment.scrollPx)
    }
    for layer in moment.layers where layer.isOnPage { draw(layer, on: canvas) }
    if moment.scrollPx != 0 { canvas.copy(rows: 0..<barPx, from: page, sourceTop: 0) }
    if let pushedPage, let left: Int = moment.pageEdgesPx?.y { canvas.copy(from: pushedPage, left: left) }
    canvas.cover(with: Paint(colour: scene.scrim?.colour ?? .black, alpha: Float(moment.scrimOpacity)))
    for layer in moment.layers where !layer.isOnPage { draw(layer, on: canvas) }
    return canvas
  }

  private func draw(_ layer: Layer, on canvas: Canvas) {
    let photo: Photo? = layer.appearance.photoSeed.map { photos[$0] ?? Photo(seed: $0) }
    if let seed: Int = layer.appearance.photoSeed { photos[seed] = photo }
    switch layer.appearance {
    case .ring(let style):
      RingPainter(style, layer: layer, pixelsPerPoint: scene.pixelsPerPoint, photo: photo)
        .draw(on: canvas, ink: scene.backdrop.ink)
    case .box(let style):
      BoxPainter(style, layer: layer, pixelsPerPoint: scene.pixelsPerPoint, photo: photo)
        .draw(on: canvas, ink: scene.backdrop.ink)
    }
  }
}

extension Scene {
  /// The frames as drawn, with no codec's loss: in 4:2:0 as a decoder gives them, or in 4:4:4.
  package func frames(halvesChroma: Bool = true) -> SceneFrames {
    SceneFrames(scene: self, halvesChroma: halvesChroma)
  }
}
