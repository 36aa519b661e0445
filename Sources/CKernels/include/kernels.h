// The inner loops that Swift does not vectorise, or only for the oldest processors.
//
// Each is written once and compiled for every kind of processor. All builds give the same bits.
// Lengths are pixels, and the middle of the top left pixel is (0.5, 0.5). Thresholds come from the caller.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#pragma clang assume_nonnull begin

enum {
  // Lists are read and written this many entries at a time, so each needs room for as many past its end.
  kernel_lanes = 8,
  // This many bytes past the end of a plane's row may be read. They never affect a result.
  kernel_row_slack = 16,
  // Edge points are listed by square cells of this side.
  kernel_cell_px = 8,
  // An element's outline is known by its colours in this many directions.
  kernel_spoke_count = 48,
  // A total of `KernelLines` counts edge cells in this many low bits, and sums their steps in the others.
  kernel_count_bits = 12,
  // A template is correlated with up to this many places of a row at a time.
  kernel_correlation_block = 64,
  // In a rounded field this stands for 1.
  kernel_field_unit = 20,
};

typedef float KernelPoint __attribute__((ext_vector_type(2)));
// Y, Cb, Cr and 0.
typedef float KernelColour __attribute__((ext_vector_type(4)));
typedef int8_t KernelTapWeights __attribute__((ext_vector_type(4)));
typedef float KernelLanes __attribute__((ext_vector_type(8), aligned(16)));
typedef uint8_t KernelBytes __attribute__((ext_vector_type(8)));

typedef struct {
  const uint8_t *base;
  ptrdiff_t width, height, stride;
} KernelPlane;

// Cells of any size, laid on a plane. `origin` is the top left corner of the first.
typedef struct {
  KernelPoint origin, cell;
  ptrdiff_t columns, rows;
} KernelGrid;

// One point of a template: how many cells it lies past the template's first, and its edge's doubled angle.
typedef struct {
  int32_t cell;
  // The cosine and the sine, twice over.
  KernelTapWeights weights;
} KernelTap;

// Up to eight points of a template. Spare lanes hold zeros.
typedef struct {
  // In cells from the template's centre.
  KernelLanes x, y;
  KernelLanes cosine, sine;
  // How those two change from cell to cell, along x and along y.
  KernelLanes cosineX, sineX, cosineY, sineY;
  int32_t count;
} KernelPointBlock;

// An edge field of two rows at least. It is known from the place `low` up to `high`, in cells.
typedef struct {
  const KernelPoint *directions;
  ptrdiff_t columns;
  KernelPoint low, high;
} KernelField;

// A point's place times `factor`, plus `offset`, is its place in a field. Times `lever` it is a share of the
// template's half size.
typedef struct {
  KernelPoint factor, offset, lever;
} KernelWarp;

// Sums over a template's points that do not depend on the picture.
typedef struct {
  // The derivatives by a shift and a growth, each along x and y, times the template.
  KernelColour terms;
  // For each axis, the squared slopes times 1, the lever and its square.
  KernelColour curvatureX, curvatureY;
  float energy;
} KernelMoments;

// Sums over a template's points of the picture times those derivatives, times the template, and times itself.
typedef struct {
  KernelColour terms;
  float product, energy;
  bool isAllInside;
} KernelProducts;

// An element's look, two samples wide and high at least. Each sample is two colours: what the element adds to
// its page, with how sure that is as a fourth number, and then that page.
typedef struct {
  const KernelColour *samples;
  ptrdiff_t columns, rows;
} KernelSprite;

// A frame on a grid: its page, and what it adds to that.
typedef struct {
  const KernelColour *page, *difference;
  ptrdiff_t columns;
} KernelView;

// How a sprite lies on a view. Places are in cells from the sprite's middle, along its own turned sides.
typedef struct {
  // The columns and rows that it may reach.
  ptrdiff_t left, top, right, bottom;
  // The place of the view's first cell, before the turn.
  KernelPoint corner;
  float cosine, sine;
  // The left, top, right and bottom of all of it, and of the part that is not hidden.
  KernelColour whole, shown;
  // A place times `toSamples`, plus `middle`, is its place among the samples.
  KernelPoint toSamples, middle;
} KernelPlacement;

// The opacity at which a sprite fits best, and sums over its cells, each as far as it is sure: of 1, and of
// the levels that are seen, that it would add if solid, that it adds at that opacity, and that it misses by.
typedef struct {
  float opacity, sureness, seen, solid, expected, missed;
  // The levels that it explains in the other cells.
  float unsureGain;
} KernelOverlay;

typedef struct {
  KernelPlane luma, cb, cr;
  // A chroma sample's place for each pixel: 1 or 0.5.
  KernelPoint chromaScale;
} KernelPicture;

// Four bytes a pixel, the last of them alpha. `backdrop` is the grey that shows through.
typedef struct {
  bool isRedFirst, ignoresAlpha;
  uint8_t backdrop;
} KernelRGB;

// A plane's tiles, of which every `lineStep`th row is read. Their width is a power of two, from 8.
typedef struct {
  ptrdiff_t columns, width, height, lineStep, lineBytes;
  // Those rows as they were taken in last, with zeros up to the end of the slack.
  uint8_t *latest;
} KernelTiles;

// Points on colour edges, each with a unit normal whose sign means nothing.
typedef struct {
  float *x, *y, *normalX, *normalY;
  ptrdiff_t count;
} KernelEdges;

// The pixels that were searched for edges. For each row of cells, `starts` has the number of points before
// each cell, and before the next row.
typedef struct {
  ptrdiff_t left, top, width, height;
  int32_t *starts;
} KernelCells;

// A point faces a centre when it lies strictly between the two distances from it, and its normal misses it
// by less than `slackPx` plus `sine` times the distance.
typedef struct {
  KernelPoint centre;
  float nearestPx, farthestPx, slackPx, sine;
} KernelFacing;

// Each voter adds 1 to `steps` cells on either side of it, a cell apart, from `nearestCells` on.
// Every vote must fall in the grid. `cells` and `blocks` need 32 spare entries.
typedef struct {
  KernelPoint origin;
  float cellPx, nearestCells;
  ptrdiff_t steps, columns, rows;
  uint16_t *cells, *blocks;
} KernelBallot;

typedef struct {
  KernelPoint centre;
  float radius;
} KernelCircle;

// Points to fit a circle to.
typedef struct {
  float *x, *y, *weight;
  ptrdiff_t count;
} KernelRimPoints;

// Weighted sums over unit vectors (x, y) and the errors along them: a least-squares problem.
typedef struct {
  float total, x, y, error, xx, xy, yy, xError, yError;
} KernelSums;

// Rays from one centre, each read at `length` places a pixel apart.
typedef struct {
  KernelPoint centre;
  float firstRadius;
  const KernelPoint *directions;
  ptrdiff_t count, length;
  // A ray reads the mean of this many, spread over this angle. With 1, slanted edges are dropped.
  ptrdiff_t raysPerSector;
  float sectorRadians;
  // The least change of colour over two pixels that is an edge, in levels.
  float minStep;
  // An edge below this share of the next one's strength, within this reach, is that one's ringing.
  float ringingShare, ringingReachPx;
  // The most that an edge may change along the rim, as a share of its change across.
  float maxSlant;
} KernelRays;

// Where a ray crosses an edge.
typedef struct {
  // The change of colour on the way out, and its size in levels.
  KernelColour step;
  KernelPoint position;
  float strength;
  int32_t ray;
} KernelCrossing;

// The lines of one direction, each cut into cells of four pixels. Line `n` lies before pixel `n`.
typedef struct {
  // A row has an entry for each line and more, to a multiple of 32. Only the inner lines have edges.
  ptrdiff_t cellCount, rowLength, firstInner, innerEnd;
  uint8_t minStep;
  // A row for each boundary between cells, with the totals of the edge cells before it.
  uint32_t *totals;
  // A row for every 32 cells, with a bit for each that is an edge.
  uint32_t *marks;
} KernelLines;

// An outline in a frame whose pixels are `scale` times smaller than the picture's, and two distances
// outwards from it.
typedef struct {
  KernelPoint centre, halfSize;
  float cornerRadius;
  bool isRound;
  float scale, inkPx, groundPx;
} KernelProbe;

// The colours at those distances, in eight directions. A spoke is on screen if its ground is.
typedef struct {
  KernelBytes inkY, inkCb, inkCr, groundY, groundCb, groundCr, isOnScreen;
} KernelSpokes;

// Sums over the contrasts seen and expected, spoke by spoke. The last two expect one colour on every spoke.
typedef struct {
  float product, seenEnergy, expectedEnergy, inkProduct, inkEnergy;
} KernelAgreement;

// Swift calls every kernel through this table, so that one place picks the build.
typedef struct {
  // MARK: Planes

  void (*_Nonnull convertRGB)(const uint8_t *pixels, ptrdiff_t count, KernelRGB format, uint8_t *luma,
                              uint8_t *cb, uint8_t *cr);
  // The mean of every four samples. An odd last row or column is dropped.
  void (*_Nonnull halvePlane)(KernelPlane plane, uint8_t *output);
  // Blurs by 1-2-1 both ways. `columns` is scratch space for the plane's width plus 32.
  void (*_Nonnull softenPlane)(KernelPlane plane, uint16_t *columns, uint8_t *output);
  // Interpolates a plane that has half the width, half the height or both. `columns` is as above.
  void (*_Nonnull enlargePlane)(KernelPlane plane, ptrdiff_t width, ptrdiff_t height, uint16_t *columns,
                                uint8_t *output);

  // MARK: Changes

  // Adds to each tile's entry its samples' differences from the latest, as far as they exceed `noise`.
  void (*_Nonnull addExcess)(KernelPlane plane, const KernelTiles *tiles, uint8_t noise, int32_t *excess);
  // Copies a tile to the latest rows.
  void (*_Nonnull takeTile)(KernelPlane plane, const KernelTiles *tiles, ptrdiff_t column, ptrdiff_t row);

  // MARK: Sampling

  // Interpolates between the four samples around each point. Outside, and for NaN, it takes the border's.
  void (*_Nonnull sampleColours)(const KernelPicture *picture, const KernelPoint *points, ptrdiff_t count,
                                 KernelColour *colours);
  // Lists the edges that rays cross, each ray's from the inside out, and returns how many there are.
  // `crossings` needs room for `count` times `length`.
  ptrdiff_t (*_Nonnull castRays)(const KernelPicture *picture, const KernelRays *rays,
                                 KernelCrossing *crossings);

  // MARK: Edges

  // Lists the peaks of the planes' summed Sobel gradients that reach `least`, in a 4:4:4 picture.
  // The cells must keep two pixels from its border. `gradients` needs room for 20 times their width plus 48.
  // False if there may be more points than `capacity`.
  bool (*_Nonnull findEdges)(const KernelPicture *picture, const KernelCells *cells, int16_t least,
                             int16_t *gradients, ptrdiff_t capacity, KernelEdges *edges);
  void (*_Nonnull gatherFacing)(const KernelEdges *edges, const KernelCells *cells, KernelFacing facing,
                                KernelEdges *gathered);
  // Keeps the points whose normal is further than `sine` from both axes.
  void (*_Nonnull keepSlanted)(const KernelEdges *edges, float sine, KernelEdges *kept);

  // MARK: Circles

  // Counts votes, and lists the blocks of four cells that stand `minVotes` above those around them.
  // A peak is its votes times 2^32, less its block's index. Up to a third of the cells may be listed.
  ptrdiff_t (*_Nonnull findCentres)(const KernelEdges *voters, const KernelBallot *ballot, uint16_t minVotes,
                                    int64_t *peaks);
  // How far the normals miss `centre`, with Tukey's weights. It leaves `total`, `x`, `y` and `error` at 0.
  KernelSums (*_Nonnull sumMisses)(const KernelEdges *edges, KernelPoint centre, float cutoffPx);
  // Shares each point between the two bins nearest to its distance. `counts` needs two spare entries.
  void (*_Nonnull countDistances)(const KernelEdges *edges, KernelPoint centre, float *counts,
                                  ptrdiff_t binCount);
  // Keeps the points within `reachPx` of a circle, with a weight of 1.
  void (*_Nonnull keepNear)(const KernelEdges *edges, KernelCircle circle, float reachPx,
                            KernelRimPoints *kept);
  // How far the points lie off a circle, with Tukey's weights.
  KernelSums (*_Nonnull sumErrors)(const KernelRimPoints *points, KernelCircle circle, float cutoffPx);
  // The length of rim that the points cover which lie on a circle and face its centre to within `sine`.
  float (*_Nonnull measureArc)(const KernelEdges *edges, KernelCircle circle, float tolerancePx, float sine);

  // MARK: Lines

  // Finds the cells whose mean steps by more than its neighbours', in a 4:4:4 picture.
  // `scratch` needs (`rowLength` + 64) times (`cellCount` + 48) bytes.
  void (*_Nonnull tabulateLines)(const KernelPicture *picture, bool isVertical, const KernelLines *lines,
                                 uint8_t *scratch);

  // MARK: Spokes

  void (*_Nonnull readSpokes)(const KernelPicture *picture, const KernelProbe *probe,
                              const KernelPoint *directions, ptrdiff_t count, KernelSpokes *spokes);
  // It takes `kernel_spoke_count` spokes. One that was off screen at rest counts for `unseenTrust`.
  KernelAgreement (*_Nonnull sumAgreement)(const KernelSpokes *seen, const KernelSpokes *rest,
                                           float unseenTrust, KernelColour ink);

  // MARK: Fields

  // The mean under a triangle in each cell, for planes of one size. Past their edges, the last samples
  // repeat. `scratch` needs (`columns` + 16) (10 `cell.x` + 20) + `rows` (4 `cell.y` + 8) entries.
  void (*_Nonnull resamplePlanes)(const KernelPlane *planes, ptrdiff_t planeCount, KernelGrid grid,
                                  float *scratch, float *output);
  // The structure tensor of three planes, as a doubled angle and a gradient's length. The outermost cells
  // are left with no meaning.
  void (*_Nonnull findField)(const float *planes, ptrdiff_t columns, ptrdiff_t rows, float noiseEnergy,
                             KernelPoint *directions, float *strengths);

  // MARK: Templates

  // Two bytes for each direction, from 0 for -1 to twice `kernel_field_unit` for 1.
  void (*_Nonnull roundField)(const KernelPoint *directions, ptrdiff_t count, uint8_t *output);
  // The sum over `taps` at each of `columns` by `rows` places of a rounded field. It must fit 16 bits. The
  // field and the output need room for `kernel_correlation_block` more cells.
  void (*_Nonnull correlate)(const uint8_t *field, ptrdiff_t fieldColumns, const KernelTap *taps,
                             ptrdiff_t tapCount, ptrdiff_t columns, ptrdiff_t rows, int16_t *output);
  // The first index at which a value exceeds its floor by most. `count` must not be 0.
  ptrdiff_t (*_Nonnull findLargestExcess)(const int16_t *values, const int16_t *floors, ptrdiff_t count);
  // Both leave out the points that lie outside the field.
  KernelMoments (*_Nonnull sumMoments)(const KernelPointBlock *blocks, ptrdiff_t count,
                                       const KernelField *field, KernelWarp warp);
  KernelProducts (*_Nonnull sumProducts)(const KernelPointBlock *blocks, ptrdiff_t count,
                                         const KernelField *field, KernelWarp warp);

  // MARK: Sprites

  // Levels count as far as they exceed the noise. `scratch` needs four entries for each eight cells of a row.
  KernelOverlay (*_Nonnull overlaySprite)(const KernelSprite *sprite, const KernelPlacement *placement,
                                          const KernelView *view, float noiseLevels, KernelLanes *scratch);

  // MARK: The network

  // Each row of `inputCount` numbers times a matrix, plus the biases. `outputCount` is a multiple of
  // `kernel_lanes`.
  void (*_Nonnull weighRows)(const float *rows, ptrdiff_t rowCount, ptrdiff_t inputCount,
                             const float *weights, const float *biases, ptrdiff_t outputCount, float *output);
} Kernels;

// The build that runs on any processor, and the fastest that runs on this one.
const Kernels *ringcheck_portable_kernels(void);
const Kernels *ringcheck_fastest_kernels(void);

#pragma clang assume_nonnull end
