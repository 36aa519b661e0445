import CKernels
import RingGeometry
import RingImaging

/// What the screen would show without an element, in any frame between two pictures.
///
/// The element rests in the one picture, so the other shows what lies under it. Elsewhere the page may be at any stage
/// from the one to the other, so that siblings which come and go in their own places are part of it.
struct Page {
  /// The page on one grid, ready for any frame.
  struct Sheet {
    let grid: Grid
    /// The other picture, and what the element's own adds to it.
    fileprivate var base: [Colour]
    fileprivate var change: [Colour]
    /// How much of that change a cell has. Nil where each frame must tell.
    fileprivate var shares: [Float?]
    /// An element under the page hides none of it, so it adds the same to a frame wherever it lies.
    fileprivate var isInFront: Bool = false

    func view(of frame: Pyramid, dimming: Dimming) -> View {
      let spare = repeatElement(Colour.zero, count: Int(kernel_lanes))
      var view = View(grid: grid, page: base + spare, difference: grid.colours(of: frame) + spare)
      let noise: Float = MotionLimits.noiseLevels * MotionLimits.noiseLevels
      for cell in base.indices {
        let dimmed: Colour = dimming.applied(to: base[cell])
        let share: Float =
          shares[cell]
          ?? min(
            max(
              ((view.difference[cell] - dimmed) * change[cell]).sum() / (change[cell].squaredLength + noise),
              0), 1
          )
        let colour: Colour = dimmed + share * change[cell]
        view.page[cell] = isInFront ? .zero : colour
        view.difference[cell] -= colour
      }
      return view
    }
  }

  /// One frame on a grid: the page, and what the frame adds to it. Both have the spare room that kernels need.
  struct View {
    let grid: Grid
    var page: [Colour]
    var difference: [Colour]
  }

  /// The part of the screen in which the element rests in `own`, and in `other` if it moves.
  let rest: Pose
  let farRest: Pose?
  let own: Pyramid
  private let other: Pyramid
  private let dimmingGrid: Grid
  /// The cells of that grid which show the page in both pictures, and their colours in `other`.
  private let pageCells: [Int]
  private let pageColours: [Colour]
  private(set) var ownDimming = Dimming()
  /// Set if the page is taken to be this one colour.
  private var flatColour: Colour?
  private var isInFront: Bool = false

  init(under rest: Pose, in own: Pyramid, other: Pyramid, farRest: Pose? = nil) {
    (self.rest, self.farRest, self.own, self.other) = (rest, farRest, own, other)
    let cellPx: Double = own.screen.cellPx(forCount: MotionLimits.dimmingCellCount)
    let grid = Grid(covering: own.screen, on: own.screen, cellPx: cellPx, anchorPx: .zero)
    dimmingGrid = grid
    pageCells = (0..<grid.cellCount).filter { cell in
      [rest, farRest ?? rest].allSatisfy { $0.signedDistance(to: grid.centrePx(of: cell)) > cellPx }
    }
    let colours: [Colour] = grid.colours(of: other)
    pageColours = pageCells.map { colours[$0] }
    ownDimming = dimming(in: own)
  }

  /// The page as the colour round the rests alone. That serves better where siblings move too, as in a list.
  var flattened: Page {
    var page: Page = self
    (page.flatColour, page.ownDimming) = (marginColour(round: rest.union(farRest ?? rest)), Dimming())
    return page
  }

  /// The same for an element that passes under what the page shows, as a highlight does under its labels.
  var inFront: Page {
    var page: Page = self
    page.isInFront = true
    return page
  }

  func dimming(in frame: Pyramid) -> Dimming {
    guard flatColour == nil,
      Double(pageCells.count) > MotionLimits.minPageShare * Double(dimmingGrid.cellCount)
    else {
      return Dimming()
    }
    let colours: [Colour] = dimmingGrid.colours(of: frame)
    return Dimming(from: pageColours, to: pageCells.map { colours[$0] })
  }

  func sheet(on grid: Grid) -> Sheet {
    if let flatColour {
      let colours = [Colour](repeating: flatColour, count: grid.cellCount)
      return Sheet(grid: grid, base: colours, change: colours, shares: colours.map { _ in 0 })
    }
    let base: [Colour] = grid.colours(of: other)
    var sheet = Sheet(
      grid: grid, base: base,
      change: zip(grid.colours(of: own), base).map { $0 - ownDimming.applied(to: $1) },
      shares: Array(repeating: nil, count: base.count), isInFront: isInFront)
    // A cell takes in what lies up to a cell from its middle.
    let (near, far): (Pose, Pose?) = (rest.inset(by: -grid.cellPx.x), farRest?.inset(by: -grid.cellPx.x))
    var margin: Colour?
    for cell in base.indices {
      let point: SIMD2<Double> = grid.centrePx(of: cell)
      let (isNear, isFar): (Bool, Bool) = (near.holds(point), far?.holds(point) == true)
      if isNear || isFar { sheet.shares[cell] = isNear ? 0 : 1 }
      // Neither picture shows the page where the rests overlap.
      if isNear, isFar, let far {
        margin = margin ?? marginColour(round: near.union(far))
        sheet.base[cell] = margin ?? .zero
      }
    }
    return sheet
  }

  /// The usual colour of the page just outside an area.
  private func marginColour(round area: Pose) -> Colour? {
    let cellPx: Double = area.cellPx(forCount: MotionLimits.fineCellCount)
    // The nearest cells may hold a neighbour's border.
    let grid = Grid(covering: area.inset(by: -3 * cellPx), on: own.screen, cellPx: cellPx, anchorPx: .zero)
    let colours: [Colour] = grid.colours(of: other).enumerated().filter {
      !area.holds(grid.centrePx(of: $0.offset))
    }
    .map(\.element).sorted { $0.x < $1.x }
    return colours.isEmpty ? nil : colours[colours.count / 2]
  }
}

extension Pose {
  /// Whether a point lies within its bounds.
  @inline(__always) func holds(_ point: SIMD2<Double>) -> Bool {
    abs(point.x - x) < width / 2 && abs(point.y - y) < height / 2
  }
}
