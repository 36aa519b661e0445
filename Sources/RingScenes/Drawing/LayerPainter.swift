import RingGeometry

/// Draws the layers and pages of one scene, and keeps the photos and contents that they show.
final class LayerPainter {
  private let pixelsPerPoint: Double
  private let ink: Colour
  private var photos: [Int: Photo] = [:]
  private var contents: [Container: Canvas] = [:]

  /// `ink` is the colour of the labels of rings and boxes.
  init(pixelsPerPoint: Double, ink: Colour) {
    self.pixelsPerPoint = pixelsPerPoint
    self.ink = ink
  }

  func page(_ backdrop: Backdrop, widthPx: Int, heightPx: Int) -> Canvas {
    let canvas: Canvas = BackdropPainter.page(
      backdrop, widthPx: widthPx, heightPx: heightPx, pixelsPerPoint: pixelsPerPoint)
    for layer in backdrop.fixtures { draw(layer, on: canvas) }
    return canvas
  }

  func draw(_ layer: Layer, on canvas: Canvas) {
    let photo: Photo? = layer.appearance.photoSeed.map { photos[$0] ?? Photo(seed: $0) }
    if let seed: Int = layer.appearance.photoSeed { photos[seed] = photo }
    canvas.clipTop = max(Int(layer.clipTopPt * pixelsPerPoint), 0)
    defer { canvas.clipTop = 0 }
    switch layer.appearance {
    case .ring(let style):
      RingPainter(style, layer: layer, pixelsPerPoint: pixelsPerPoint, photo: photo)
        .draw(on: canvas, ink: ink)
    case .box(let style):
      BoxPainter(style, layer: layer, pixelsPerPoint: pixelsPerPoint, photo: photo).draw(on: canvas, ink: ink)
    case .mark(let style):
      MarkPainter.draw(style, layer: layer, pixelsPerPoint: pixelsPerPoint, on: canvas)
    case .container(let container):
      draw(container, layer: layer, on: canvas)
    }
  }

  private func draw(_ container: Container, layer: Layer, on canvas: Canvas) {
    let pose: Pose = layer.pose.scaled(by: pixelsPerPoint)
    guard pose.width > 0, pose.height > 0 else { return }
    let content: Canvas = content(of: container)
    let centre = SIMD2<Float>(pose.centre * pixelsPerPoint)
    let size = SIMD2<Float>(pose.size)
    let corner = Float(max(pose.cornerRadius, 0))
    let opacity = Float(layer.opacity)
    let step = Float(container.sizePt.x / layer.pose.width)
    canvas.paint(x: centre.x, y: centre.y, reachX: size.x / 2, reachY: size.y / 2) { dx, dy in
      Paint(
        colour: content.colour(x: (dx + size.x / 2) * step, y: (dy + size.y / 2) * step),
        alpha: opacity * coverage(boxDistance(dx, dy, width: size.x, height: size.y, corner: corner)))
    }
  }

  private func content(of container: Container) -> Canvas {
    if let drawn: Canvas = contents[container] { return drawn }
    let sizePx = SIMD2<Int>(container.sizePt * pixelsPerPoint, rounding: .up)
    let canvas = Canvas(width: sizePx.x, height: sizePx.y, colour: container.colour)
    for layer in container.content { draw(layer, on: canvas) }
    contents[container] = canvas
    return canvas
  }
}
