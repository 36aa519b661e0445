import RingImaging

/// A scene's frames, drawn one at a time as they are asked for. Pass `next` to `findTransitions`.
package final class SceneFrames: Sequence, IteratorProtocol {
  private let scene: Scene
  private let halvesChroma: Bool
  private let page: Canvas
  private var times: ArraySlice<Double>
  private var photos: [Int: Photo] = [:]
  private var latest: (moment: Moment, picture: Picture)?

  fileprivate init(scene: Scene, halvesChroma: Bool) {
    self.scene = scene
    self.halvesChroma = halvesChroma
    times = scene.frameTimes[...]
    let scrollPx: Int = Int(((scene.scroll?.distancePt ?? 0) * scene.pixelsPerPoint).rounded(.up))
    page = BackdropPainter.page(
      scene.backdrop, widthPx: scene.widthPx, heightPx: scene.heightPx + scrollPx,
      pixelsPerPoint: scene.pixelsPerPoint)
  }

  package func next() -> Frame? {
    guard let time: Double = times.popFirst() else { return nil }
    let moment: Moment = Moment(of: scene, at: time)
    if let latest, latest.moment == moment { return Frame(time: time, picture: latest.picture) }
    let picture: Picture = draw(moment)
    latest = (moment, picture)
    return Frame(time: time, picture: picture)
  }

  private func draw(_ moment: Moment) -> Picture {
    let canvas: Canvas = Canvas(width: scene.widthPx, height: scene.heightPx, colour: scene.backdrop.paper)
    let barPx: Int = Swift.min(Int(Backdrop.barHeightPt * scene.pixelsPerPoint), canvas.height)
    canvas.copy(rows: 0..<barPx, from: page, sourceTop: 0)
    canvas.copy(rows: barPx..<canvas.height, from: page, sourceTop: barPx + moment.scrollPx)
    canvas.cover(with: Paint(colour: scene.scrim?.colour ?? .black, alpha: Float(moment.scrimOpacity)))
    for layer in moment.layers {
      RingPainter(layer, pixelsPerPoint: scene.pixelsPerPoint, photo: photo(for: layer.style))
        .draw(on: canvas, ink: scene.backdrop.ink)
    }
    return canvas.finish(halvesChroma: halvesChroma)
  }

  private func photo(for style: RingStyle) -> Photo? {
    guard style.kind == .photo || style.kind == .borderedPhoto else { return nil }
    let photo: Photo = photos[style.photoSeed] ?? Photo(seed: style.photoSeed)
    photos[style.photoSeed] = photo
    return photo
  }
}

extension Scene {
  /// The frames as drawn, with no codec's loss: in 4:2:0 as a decoder gives them, or in 4:4:4.
  package func frames(halvesChroma: Bool = true) -> SceneFrames {
    SceneFrames(scene: self, halvesChroma: halvesChroma)
  }
}
