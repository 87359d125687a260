# pyproject.toml is the one list of dependencies. A test keeps this file in step with it.
name: hanoi-lab
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.14
  - anywidget>=0.9
  - charset-normalizer>=3.3
  - click>=8.2
  - filelock>=3.13
  - ipykernel>=6.29
  - ipython>=8.14
  - ipywidgets>=8.1
  - jupyterlab>=4.2
  - matplotlib-base>=3.9
  - nbclient>=0.10
  - nbconvert>=7.16
  - nbformat>=5.10
  - nh3>=0.2.15
  - numpy>=1.26
  - pillow>=10.1
  - platformdirs>=2.5
  - psutil>=5.9
  - pygments>=2.17
  - tqdm>=4.66
  - wcwidth>=0.2.13
  # For the tests
  - babel>=2.14
  - hypothesis>=6.100
  - nbval>=0.11
  - playwright-python>=1.45
  - pytest>=8.2
  - pyyaml>=6
  - pip
  - pip:
      - -e .[test]  # with the few that conda-forge lacks
